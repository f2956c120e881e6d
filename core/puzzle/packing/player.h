#pragma once

#include "puzzle/packing/cover_matrix.h"

namespace cubewright {

/// The table of the player whose work `effort` measures: a target partly filled, and the pieces still in hand.
class Player {
public:
    Player(const PlacementTable& table, const Supply& supply);

    bool hasFinished() const { return m_piecesLeft == 0; }
    /// The empty cubes, followed by a word with four bits for each shape that tells hands of up to 15 pieces apart.
    std::span<const Word> position() const { return m_position; }

    /// Appends the empty cubes that the fewest placements cover; none if the player is stuck.
    void appendScarcestCubes(std::vector<CubeIndex>& cubes);
    /// Visits the placements that fit and cover a cube. `visit` must take back what it places.
    template <typename Visit>
    void forEachPlacementOver(CubeIndex cube, Visit visit) {
        catchUp();
        forEachCommonBit(m_matrix.column(cube), liveAt(m_placed.size()), m_matrix.words(),
                         [&](std::size_t row) { visit(m_matrix.placement(row)); });
    }

    void place(PlacementId id);
    void takeBack();

private:
    Word* liveAt(std::size_t depth) { return m_liveStack.data() + depth * m_matrix.words(); }
    void catchUp();
    void move(PlacementId id, int copies);

    const PlacementTable& m_table;
    CoverMatrix m_matrix;
    std::vector<int> m_inHand;
    int m_piecesLeft = 0;
    std::vector<Word> m_position;
    std::vector<PlacementId> m_placed;
    std::vector<Word> m_liveStack;
    bool m_liveIsStale = false; ///< A position that is remembered needs no live rows, so they are made on demand.
    std::vector<std::uint32_t> m_options;
};

} // namespace cubewright
