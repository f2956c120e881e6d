#pragma once

#include "deck/model/deck_index.h"
#include "puzzle/packing/volume_table.h"

#include <functional>

namespace cubewright {

/// The most copies of a piece in one task. Without a tier, the stock alone decides.
int mostCopies(const Piece& piece, const Tier* tier);
/// The same for each of the deck's shapes, from all pieces that have it.
std::vector<int> pooledCopies(const DeckIndex& index, const Tier* tier);

/// The ways to choose pieces from a pool of shapes, by how many they are and how many cubes they have together.
class PieceChoices {
public:
    /// Gets the copies of every shape, and says whether it wants another choice.
    using Visit = std::function<bool(const Supply&)>;

    /// Questions may go up to `mostCubes`.
    PieceChoices(const std::vector<Shape>& shapes, std::vector<int> copies, Range pieces, int mostCubes);

    const std::vector<Shape>& shapes() const { return m_shapes; }
    int copiesOf(int shape) const { return m_copies[shape]; }
    /// The number of pieces in a task, with no more at the top than fit into `mostCubes`.
    Range pieces() const { return m_pieces; }

    /// Whether so many pieces can have so many cubes, be they enough for a task or not.
    bool canMake(int pieces, int cubes) const { return m_volumes.from(0, pieces)[cubes]; }
    /// The choices that make a task of so many cubes. They can be too many for an integer.
    double count(int cubes) const { return m_counts[cubes]; }

    /// Visits the choices that make a task, those of fewer pieces first. Returns false if `visit` ended that.
    bool forEach(Range cubes, const Visit& visit) const;

private:
    void countChoices(int mostCubes);
    bool choose(std::size_t shape, int pieces, int cubes, Supply& chosen, const Visit& visit) const;

    std::vector<Shape> m_shapes;
    std::vector<int> m_copies;
    Range m_pieces;
    VolumeTable m_volumes;
    std::vector<double> m_counts;
};

} // namespace cubewright
