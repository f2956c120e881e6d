#pragma once

#include "packing/placement_table.h"

namespace cubewright {

/// Breaks a puzzle's symmetry before the search.
///
/// The pivot is something that every solution covers exactly once: a piece with one copy or, failing that, a cube.
/// The symmetries that keep it in its role sort its placements into classes, and only one placement of each class
/// is searched. A solution found with that one stands for a solution with each of the others.
class Pivot {
public:
    Pivot(const PlacementTable& table, const Supply& supplyWithGaps);

    /// The placements to search.
    std::vector<PlacementId> rows() const;
    /// How many arrangements a solution of the search stands for.
    std::uint64_t weight(std::span<const PlacementId> found) const;
    /// Those arrangements.
    std::vector<Solution> arrangements(std::span<const PlacementId> found) const;

private:
    using Group = std::vector<const Symmetry*>;
    struct Candidate {
        Group group;
        std::vector<PlacementId> placements;
        std::vector<std::uint8_t> classSizes; ///< for each placement; 0 unless it stands for its class
        double cost = 0;
    };

    Group usableSymmetries() const;
    std::vector<Candidate> pieceCandidates(const Group& usable) const;
    Candidate cubeCandidate(const Group& usable) const;
    void classify(Candidate& candidate) const;
    Solution imageOf(std::span<const PlacementId> found, const Symmetry& symmetry) const;

    const PlacementTable& m_table;
    const Supply& m_supply;
    Group m_group;
    std::vector<std::uint8_t> m_weights; ///< for each placement of the table; empty if there is no pivot
};

} // namespace cubewright
