#pragma once

#include "two_phase/move_mask.h"
#include "two_phase/symmetry.h"

#include <array>
#include <bitset>

namespace cubewright::cube {

/// The axes that the last move of the solution may still turn about.
using LastAxes = std::bitset<axisCount>;

/// Sifts the moves from a state, by a table that is asked with each of the three axes upright.
///
/// The table's goal is kept by turns about the upright axis. So on the axis of its last move, a solution reaches that
/// goal one move early: a far stronger test than the plain one, which all three axes must pass as well.
class AxisSieve {
public:
    /// `left` moves, at least one, are to follow the one that is sifted.
    template <typename Table, typename Point>
    AxisSieve(const Table& table, const std::array<Point, axisCount>& from, MoveMask moves, int left,
              LastAxes lastAxes) {
        const auto within = [&](int bound, int axis, MoveMask some) {
            return fromAxis(table.within(bound, from[axis], onAxis(some, axis)), axis);
        };
        for (int axis = 0; axis < axisCount; ++axis) {
            if (lastAxes[axis]) {
                m_early[axis] = within(left - 1, axis, moves);
                m_passed = m_passed | m_early[axis];
            }
        }
        for (int axis = 0; axis < axisCount && !m_passed.empty(); ++axis)
            m_passed = within(left, axis, m_passed);
    }

    MoveMask passed() const { return m_passed; }
    LastAxes lastAxesAfter(Move move) const {
        LastAxes axes;
        for (int axis = 0; axis < axisCount; ++axis)
            axes[axis] = m_early[axis].contains(move);
        return axes;
    }

private:
    std::array<MoveMask, axisCount> m_early{};
    MoveMask m_passed;
};

} // namespace cubewright::cube
