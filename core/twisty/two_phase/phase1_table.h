#pragma once

#include "base/support/job.h"
#include "twisty/two_phase/coset.h"
#include "twisty/two_phase/distance_table.h"
#include "twisty/two_phase/move_mask.h"
#include "twisty/two_phase/symmetry.h"

#include <cstddef>

namespace cubewright::twisty {

/// The moves that each coset needs to finish phase 1, with one twist of every symmetric group.
class Phase1Table {
public:
    static constexpr std::size_t entries = 168 * sliceCount * flipCount;

    /// Still to be built or loaded.
    explicit Phase1Table(int depth);
    void build(const Job& job);

    std::size_t entryOf(Coset coset) const {
        const SymmetryGroups::Member twist = m_twists.members[coset.twist];
        return (twist.group * sliceCount * flipCount) + m_cosets.edgeImage(coset, twist.symmetry);
    }
    int atLeast(Coset coset) const { return distances.atLeast(entryOf(coset)); }

    /// Those of the moves after which `bound` more may be enough.
    MoveMask within(int bound, Coset from, MoveMask moves) const {
        return distances.within(bound, moves, [&](Move move) { return entryOf(m_cosets.after(from, move)); });
    }

    DistanceTable distances;

private:
    const Cosets& m_cosets = Cosets::shared();
    SymmetryGroups m_twists;
};

} // namespace cubewright::twisty
