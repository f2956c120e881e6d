#include "twisty/two_phase/exact_search.h"

#include <algorithm>

namespace cubewright::twisty {

ExactSearch::ExactSearch(const Cubies& state, const Phase1Table& table) : m_table(table) {
    for (int axis = 0; axis < axisCount; ++axis)
        m_root.cosets[axis] = m_cosets.of(onAxis(state, axis));
    m_root.places = Places::of(state);
}

std::optional<Moves> ExactSearch::find(int length, const Moves& prefix, Cutoff& cutoff) const {
    Node node = m_root;
    for (const Move move : prefix)
        node = after(node, move);
    auto moves =
        backwardsFrom(node, length - static_cast<int>(prefix.size()), MoveMask::after(prefix), AxisSet().set(), cutoff);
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

std::optional<Moves> ExactSearch::backwardsFrom(const Node& node, int left, MoveMask allowed, AxisSet lastAxes,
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

    const auto within = [&](int bound, int axis, MoveMask moves) {
        return fromAxis(m_table.within(bound, node.cosets[axis], onAxis(moves, axis)), axis);
    };
    std::array<MoveMask, axisCount> early{};
    MoveMask passed;
    for (int axis = 0; axis < axisCount; ++axis) {
        if (lastAxes[axis])
            early[axis] = within(left - 2, axis, allowed);
        passed = passed | early[axis];
    }
    for (int axis = 0; axis < axisCount; ++axis)
        passed = (passed & early[axis]) | within(left - 1, axis, passed.without(early[axis]));

    for (const Move move : passed) {
        for (int axis = 0; axis < axisCount; ++axis)
            lastAxes[axis] = early[axis].contains(move);
        if (auto moves = backwardsFrom(after(node, move), left - 1, MoveMask::after(move), lastAxes, cutoff)) {
            moves->push_back(move);
            return moves;
        }
    }
    return std::nullopt;
}

} // namespace cubewright::twisty
