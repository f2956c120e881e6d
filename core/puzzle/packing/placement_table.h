#pragma once

#include "puzzle/packing/bits.h"
#include "puzzle/packing/puzzle.h"

#include <bitset>
#include <span>

namespace cubewright {

/// A cube of the target, by its place among the target's sorted cells.
using CubeIndex = std::uint16_t;
using CubeSet = std::bitset<Target::maxCubes>;
using PlacementId = std::uint32_t;

/// A rotation or reflection that maps the target onto itself, and optional cubes onto optional ones.
struct Symmetry {
    std::vector<CubeIndex> image;
    bool reflects = false;
};

/// Every place for some shapes in a target, and the target's symmetries. It is computed once and then serves any
/// number of searches, each with its own supply.
///
/// An optional cube that stays empty is covered by a *gap*: a single cube, listed as one more shape after the real
/// ones, which fits optional cubes only. That makes every puzzle an exact cover.
class PlacementTable {
public:
    /// What is known about one shape's placements.
    struct Kind {
        int volume = 1;
        int twin = -1; ///< the index of its mirror image, or -1
        PlacementId first = 0;
        PlacementId end = 0;
        CubeSet reach; ///< the cubes that some placement covers
        /// The values that dark minus light cubes takes under a placement, on a chequerboard.
        std::vector<int> imbalances;

        std::size_t placements() const { return end - first; }
    };

    PlacementTable(const Target& target, const std::vector<Shape>& shapes);

    const Cells& cells() const { return m_cells; }
    const CubeSet& optionalCubes() const { return kind(gap()).reach; }
    /// Dark minus light cubes of the whole target.
    int imbalance() const { return m_imbalance; }
    /// The identity comes first, and rotations before reflections.
    const std::vector<Symmetry>& symmetries() const { return m_symmetries; }

    int gap() const { return static_cast<int>(m_kinds.size()) - 1; }
    const Kind& kind(int shape) const { return m_kinds[shape]; }
    /// The supply, followed by the number of gaps that its pieces leave.
    Supply withGaps(Supply supply) const;

    std::size_t size() const { return m_placements.size(); }
    int shapeOf(PlacementId id) const { return m_placements[id].shape; }
    std::span<const CubeIndex> cubesOf(PlacementId id) const {
        return {m_cubes.data() + m_placements[id].firstCube, m_placements[id].volume};
    }
    /// Sorted.
    Cells cellsOf(PlacementId id) const;
    /// Flips a placement's cubes in a mask of the target's cubes.
    void flipCubes(PlacementId id, Word* mask) const {
        const std::size_t words = wordsFor(m_cells.size());
        const Word* const own = m_masks.data() + id * words;
        for (std::size_t word = 0; word < words; ++word)
            mask[word] ^= own[word];
    }

private:
    struct Placement {
        std::uint32_t firstCube;
        std::uint16_t volume;
        std::uint16_t shape;
    };

    void beginKind(int volume, int twin);
    void addPlacement(std::span<const CubeIndex> cubes);
    void addPlacementsOf(const Shape& shape, const std::vector<std::array<int, 6>>& neighbours);
    void findSymmetries();

    Cells m_cells;
    int m_imbalance = 0;
    std::vector<Kind> m_kinds;
    std::vector<Placement> m_placements;
    std::vector<CubeIndex> m_cubes;
    std::vector<Word> m_masks;
    std::vector<Symmetry> m_symmetries;
};

} // namespace cubewright
