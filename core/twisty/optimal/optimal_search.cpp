#include "twisty/optimal/optimal_search.h"

#include "twisty/optimal/far_search.h"
#include "twisty/two_phase/exact_search.h"
#include "twisty/two_phase/move_mask.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace cubewright::twisty {
namespace {

/// Each task has at least so many moves to find, which makes it worth handing out.
constexpr int leastTaskLength = 12;
/// That makes 3,240 tasks.
constexpr int longestPrefix = 3;

std::vector<Moves> allPrefixes(int length) {
    std::vector<Moves> prefixes(1);
    for (int i = 0; i < length; ++i) {
        for (const Moves& shorter : std::exchange(prefixes, {})) {
            for (const Move move : MoveMask::after(shorter))
                prefixes.emplace_back(shorter).push_back(move);
        }
    }
    return prefixes;
}

} // namespace

std::optional<Moves> findOfLength(const Cubies& state, int length, const Phase1Table& table, const FarFilters* filters,
                                  Cutoff& cutoff, const Job& job) {
    const std::vector<Moves> prefixes = allPrefixes(std::clamp(length - leastTaskLength, 0, longestPrefix));
    const auto runTasks = [&](const auto& search) {
        return cutoff.firstInOrder(prefixes.size(), job, [&](std::size_t task, Cutoff& own) {
            return search.find(length, prefixes[task], own);
        });
    };
    return filters ? runTasks(FarSearch(state, table, *filters)) : runTasks(ExactSearch(state, table));
}

} // namespace cubewright::twisty
