#pragma once

#include "base/support/random.h"
#include "deck/model/deck_index.h"
#include "puzzle/packing/volume_table.h"

namespace cubewright {

/// The shapes of one task: indices into the deck's shapes, sorted, and repeated for copies.
using PieceSet = std::vector<int>;

std::map<int, Copies> supplyOf(const PieceSet& set);

/// The choices of shapes that a tier allows, by the number of cubes that they have together.
/// Pieces of one shape pool their copies.
class PieceSets {
public:
    struct OfVolume {
        std::vector<PieceSet> sets; ///< in seeded order
        /// For each set, how its pieces' weights compare with the best set's, up to 1.
        std::vector<double> appeals;
        bool complete = true; ///< else there are too many, and this is a sample
    };

    PieceSets(const DeckIndex& index, const Tier& tier, std::uint64_t seed);

    bool canMake(int volume) const { return canFinish(0, 0, volume); }
    /// Lists them on first use. The reference stays valid.
    const OfVolume& ofVolume(int volume);

private:
    bool canFinish(std::size_t shape, int pieces, int volume) const;
    bool list(std::size_t shape, int volume, PieceSet& chosen, std::vector<PieceSet>& sets) const;
    std::vector<PieceSet> sample(int volume, Random& random) const;
    std::vector<double> appealsOf(const std::vector<PieceSet>& sets) const;

    Range m_pieces;
    std::uint64_t m_seed;
    std::vector<int> m_volumes;
    std::vector<int> m_copies;
    std::vector<double> m_weights; ///< of each shape's weightiest piece
    /// By the pieces that a set still has room for: the volumes that can be added to make it of a right size.
    VolumeTable m_finishing;
    std::map<int, OfVolume> m_lists;
};

} // namespace cubewright
