#include "two_phase/exact_search.h"

#include <algorithm>

namespace cubewright::cube {

ExactSearch::ExactSearch(const Cubies& state, const Phase1Table& table) : m_table(table) {
    for (int axis = 0; axis < axisCount; ++axis)
        m_root.cosets[axis] = m_cosets.of(onAxis(state, axis));
    m_root.places = Places::of(state);
}

std::optional<Moves> ExactSearch::find(int length, const Moves& prefix, Cutoff& cutoff, LastAxes lastAxes) const {
    Node node = m_root;
    for (const Move move : prefix)
        node = after(node, move);
    const MoveMask allowed = prefix.empty() ? MoveMask::all() : MoveMask::after(prefix.back());
    auto moves = backwardsFrom(node, length - static_cast<int>(prefix.size()), allowed, lastAxes, cutoff);
    if (moves) {
        std::ranges::reverse(*moves);
        moves->insert(moves->begin(), prefix.begin(), prefix.end());
    }
    return moves;
}

ExactSearch::Node ExactSearch::after(const Node& node, Move move) const {
    Node next{.places = node.places * Places::of(move)};
    for (int axis = 0; axis < axisCount; ++axis)
        next.cosets[axis] = m_cosets.after(node.cosets[axis], onAxis(move, axis));
    return next;
}

std::optional<Moves> ExactSearch::backwardsFrom(const Node& node, int left, MoveMask allowed, LastAxes lastAxes,
                                                Cutoff& cutoff) const {
    if (cutoff.visit())
        return std::nullopt;
    allowed = m_nearStates.within(left - 1, node.places, allowed);
    if (left == 1) {
        for (const Move move : allowed) {
            if (const Node last = after(node, move); last.cosets[0].isGoal() && last.places == Places())
                return Moves{move};
        }
        return std::nullopt;
    }
    const AxisSieve sieve(m_table, node.cosets, allowed, left - 1, lastAxes);
    for (const Move move : sieve.passed()) {
        if (auto moves =
                backwardsFrom(after(node, move), left - 1, MoveMask::after(move), sieve.lastAxesAfter(move), cutoff)) {
            moves->push_back(move);
            return moves;
        }
    }
    return std::nullopt;
}

} // namespace cubewright::cube
