#pragma once

#include "base/support/job.h"
#include "twisty/two_phase/distance_table.h"
#include "twisty/two_phase/move_mask.h"
#include "twisty/two_phase/orders.h"
#include "twisty/two_phase/symmetry.h"

#include <cstddef>

namespace cubewright::twisty {

/// The moves of phase 2 that the top and bottom layers need, with one corner order of every symmetric group.
class Phase2Table {
public:
    static constexpr std::size_t entries = 2768 * ordersOfEight;

    /// Still to be built or loaded.
    explicit Phase2Table(int depth) : distances(entries, depth) {}
    void build(const Job& job);

    int atLeast(Order order) const { return distances.atLeast(entryOf(order)); }

    /// Those of the moves after which `bound` more may be enough.
    MoveMask within(int bound, Order from, MoveMask moves) const {
        return distances.within(bound, moves, [&](Move move) { return entryOf(m_orders.after(from, move)); });
    }

    DistanceTable distances;

private:
    std::size_t entryOf(Order order) const {
        const SymmetryGroups::Member corners = m_orders.cornerGroups.members[order.corners];
        return (corners.group * ordersOfEight) + m_orders.edgeImage(order.edges, corners.symmetry);
    }

    const Orders& m_orders = Orders::shared();
};

} // namespace cubewright::twisty
