#pragma once

#include "puzzle/packing/cover_matrix.h"

namespace cubewright {

/// Keeps a search from visiting the turned or mirrored images of what it has visited.
///
/// While some symmetries leave every placed piece where it is, they sort the next placements into *orbits*. Only one
/// placement of an orbit is tried, and the whole orbit is then struck out for the later ones. A solution found in that
/// way stands for its images. This needs no unique piece, and goes on below a piece that lies symmetrically itself.
class SymmetryBreaker {
public:
    using Group = std::vector<const Symmetry*>;
    struct Orbit {
        struct Member {
            PlacementId placement;
            const Symmetry* fromTried;
        };

        PlacementId tried = 0;
        std::vector<Member> members; ///< sorted by placement
        Group stabiliser;            ///< the symmetries that leave the tried placement where it is

        bool has(PlacementId id) const;
    };

    SymmetryBreaker(const PlacementTable& table, const Supply& supplyWithGaps, const CoverMatrix& wholeMatrix);

    /// Whether any symmetry is left once so many pieces are placed.
    bool holdsAfter(std::size_t placed) const { return placed == m_levels.size() && group().size() > 1; }
    /// The orbits that meet the open item which is best to branch on. `options` has the live rows of each.
    std::vector<Orbit> orbitsToTry(const Word* live, std::span<const Word> openItems,
                                   const std::uint32_t* options) const;
    /// Call these around the tried placement of each orbit in turn.
    void enter(const Orbit& orbit);
    void leave() { m_levels.pop_back(); }
    void strikeOut(const Orbit& orbit, Word* live) const;

    /// How many arrangements a solution below the entered placements stands for. It may be none.
    std::uint64_t weight(std::span<const PlacementId> found);
    /// Those arrangements.
    std::vector<Solution> arrangements(std::span<const PlacementId> found) const;

private:
    using Placements = std::vector<PlacementId>;

    const Group& group() const { return m_levels.empty() ? m_wholeGroup : m_levels.back()->stabiliser; }
    std::size_t chooseItem(std::span<const Word> openItems, const std::uint32_t* options) const;
    Orbit orbitOf(PlacementId id) const;
    PlacementId imageOf(PlacementId id, const Symmetry& symmetry) const;
    std::vector<Placements> imagesOf(Placements found) const;

    const PlacementTable& m_table;
    const Supply& m_supply;
    const CoverMatrix& m_matrix;
    Group m_wholeGroup;
    std::vector<const Orbit*> m_levels;

    // Solutions in a row mostly meet the orbits in the same placements, and so have one weight.
    Placements m_inOrbits;
    Placements m_lastInOrbits;
    std::uint64_t m_lastWeight = 1;
};

} // namespace cubewright
