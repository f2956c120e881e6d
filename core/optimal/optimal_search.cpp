#include "optimal/optimal_search.h"

#include "two_phase/axis_sieve.h"
#include "two_phase/exact_search.h"
#include "two_phase/move_mask.h"
#include "two_phase/symmetry.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

namespace cubewright::cube {
namespace {

/// Each task has at least so many moves to find, which makes it worth handing out.
constexpr int leastTaskLength = 10;
/// That makes 3,240 tasks.
constexpr int longestPrefix = 3;

MoveMask movesAfter(const Moves& moves) {
    return moves.empty() ? MoveMask::all() : MoveMask::after(moves.back());
}

std::vector<Moves> allPrefixes(int length) {
    std::vector<Moves> prefixes(1);
    for (int i = 0; i < length; ++i) {
        for (const Moves& shorter : std::exchange(prefixes, {})) {
            for (const Move move : movesAfter(shorter))
                prefixes.emplace_back(shorter).push_back(move);
        }
    }
    return prefixes;
}

/// The levels of the search at which the filters know more than the table of phase 1.
struct FarSearch {
    using Node = std::array<FineCoset, axisCount>;

    const FarFilters& filters;
    const ExactSearch& nearSearch;
    int length = 0;
    Cutoff& cutoff;
    Moves path;

    std::optional<Moves> from(const Cubies& state) {
        const Cubies start = applyAll(state, path);
        Node node;
        for (int axis = 0; axis < axisCount; ++axis)
            node[axis] = filters.of(onAxis(start, axis));
        return descend(node, LastAxes().set());
    }

    std::optional<Moves> descend(const Node& node, LastAxes lastAxes) {
        const int left = length - static_cast<int>(path.size());
        if (left < filters.depth())
            return nearSearch.find(length, path, cutoff, lastAxes);
        if (cutoff.visit())
            return std::nullopt;
        const AxisSieve sieve(filters, node, movesAfter(path), left - 1, lastAxes);
        for (const Move move : sieve.passed()) {
            Node next;
            for (int axis = 0; axis < axisCount; ++axis)
                next[axis] = filters.after(node[axis], onAxis(move, axis));
            path.push_back(move);
            if (auto moves = descend(next, sieve.lastAxesAfter(move)))
                return moves;
            path.pop_back();
        }
        return std::nullopt;
    }
};

} // namespace

std::optional<Moves> findOfLength(const Cubies& state, int length, const Phase1Table& table, const FarFilters* filters,
                                  Cutoff& cutoff, const Job& job) {
    const ExactSearch nearSearch(state, table);
    const std::vector<Moves> prefixes = allPrefixes(std::clamp(length - leastTaskLength, 0, longestPrefix));
    return cutoff.firstInOrder(prefixes.size(), job, [&](std::size_t task, Cutoff& own) {
        return filters ? FarSearch{*filters, nearSearch, length, own, prefixes[task]}.from(state)
                       : nearSearch.find(length, prefixes[task], own);
    });
}

} // namespace cubewright::cube
