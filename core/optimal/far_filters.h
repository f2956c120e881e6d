#pragma once

#include "support/job.h"
#include "tables/table.h"
#include "tables/table_files.h"
#include "two_phase/coset.h"
#include "two_phase/move_mask.h"
#include "two_phase/symmetry.h"

#include <array>
#include <cstddef>
#include <cstdint>

namespace cubewright::cube {

constexpr std::size_t splitCount = 35;

/// A coset of phase 1, and how the corners are split into the four of the top face and the four of the bottom face,
/// whichever is which. Turns of U and D keep the goal, where all are 0.
struct FineCoset {
    Coset coset;
    std::uint16_t split = 0;
};

/// Says of 79 billion fine cosets whether they may be within `depth` moves of the goal, or within one move fewer.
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

    /// Still to be built or loaded.
    explicit FarFilters(int depth = fullDepth);
    void build(const Job& job);

    int depth() const { return m_depth; }
    FineCoset of(const Cubies& state) const;
    FineCoset after(FineCoset from, Move move) const {
        return {m_cosets.after(from.coset, move), m_splitAfter[from.split][move.index]};
    }

    /// Those of the moves after which `bound` more may be enough.
    MoveMask within(int bound, FineCoset from, MoveMask moves) const {
        if (bound > m_depth)
            return moves;
        return bound == m_depth ? passing<1>(outer, from, moves) : passing<innerSharing>(inner, from, moves);
    }

    Table outer{files[0].bytes};
    Table inner{files[1].bytes};

private:
    struct Space;

    SymmetryGroups::Member cornersOf(FineCoset fine) const {
        return m_corners.members[(fine.coset.twist * splitCount) + fine.split];
    }

    template <std::size_t Sharing>
    MoveMask passing(const Table& filter, FineCoset from, MoveMask moves) const {
        std::array<std::size_t, moveCount> bits;
        for (const Move move : moves) {
            const FineCoset next = after(from, move);
            const SymmetryGroups::Member corners = cornersOf(next);
            const std::size_t entry =
                (corners.group * sliceCount * flipCount) + m_cosets.edgeImage(next.coset, corners.symmetry);
            bits[move.index] = entry / Sharing;
            filter.prefetchBit(bits[move.index]);
        }
        MoveMask passed;
        for (const Move move : moves)
            passed.addIf(filter.bit(bits[move.index]), move);
        return passed;
    }

    int m_depth;
    const Cosets& m_cosets = Cosets::shared();
    SymmetryGroups m_corners;
    std::array<std::array<std::uint8_t, moveCount>, splitCount> m_splitAfter{};
};

} // namespace cubewright::cube
