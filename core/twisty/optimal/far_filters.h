#pragma once

#include "base/support/job.h"
#include "twisty/optimal/fine_coset.h"
#include "twisty/tables/table.h"
#include "twisty/tables/table_files.h"
#include "twisty/two_phase/coset.h"
#include "twisty/two_phase/symmetry.h"

#include <array>
#include <cstddef>

namespace cubewright::twisty {

/// Says of 78 billion fine cosets whether they may be within `depth` moves of the goal, or within one move fewer.
///
/// Nearly all nodes of a search are at the one level where most of them fail. So memory is best spent on a single bit
/// that is right for that level, and not on distances. The filter for one move fewer is sparse, so four flips share
/// each of its bits. The table of phase 1 takes over below that.
class FarFilters {
public:
    static constexpr std::size_t entries = 5112 * sliceCount * flipCount;
    static constexpr std::size_t innerSharing = 4;
    static constexpr int fullDepth = 10;
    static constexpr std::array<TableFiles, 2> files{
        {{"within10-v1", entries / 8}, {"within9-v1", entries / innerSharing / 8}}};
    static constexpr std::size_t storedBytes = files[0].bytes + files[1].bytes;

    /// Still to be built or loaded.
    explicit FarFilters(int depth = fullDepth);
    void build(const Job& job);

    int depth() const { return m_depth; }

    std::size_t entryOf(FineCoset fine) const {
        const SymmetryGroups::Member corners = cornersOf(fine);
        return (corners.group * sliceCount * flipCount) + m_cosets.edgeImage(fine.coset, corners.symmetry);
    }

    Table outer{files[0].bytes}; ///< a bit for each entry
    Table inner{files[1].bytes}; ///< a bit for each entry / innerSharing

private:
    struct Space;

    SymmetryGroups::Member cornersOf(FineCoset fine) const { return m_corners.members[fine.corners()]; }

    int m_depth;
    const Cosets& m_cosets = Cosets::shared();
    SymmetryGroups m_corners;
};

} // namespace cubewright::twisty
