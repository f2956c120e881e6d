#include "deck/census/piece_choices.h"

#include <algorithm>

namespace cubewright {

int mostCopies(const Piece& piece, const Tier* tier) {
    return tier != nullptr ? tier->copiesOf(piece) : piece.stock;
}

std::vector<int> pooledCopies(const DeckIndex& index, const Tier* tier) {
    std::vector<int> copies(index.shapes().size());
    for (int number = 0; number < std::ssize(index.deck().pieces); ++number) {
        const Piece& piece = index.deck().pieces[number];
        if (const int shape = index.shapeOf(number); shape >= 0)
            copies[shape] += mostCopies(piece, tier);
    }
    return copies;
}

PieceChoices::PieceChoices(const std::vector<Shape>& shapes, std::vector<int> copies, Range pieces, int mostCubes)
    : m_shapes(shapes), m_copies(std::move(copies)) {
    int fitting = 0;
    std::vector<VolumeTable::Pool> pools;
    for (std::size_t shape = 0; shape < m_shapes.size(); ++shape) {
        const int room = mostCubes / m_shapes[shape].volume();
        m_copies[shape] = std::min({m_copies[shape], pieces.most, room});
        pools.push_back({m_shapes[shape].volume(), m_copies[shape]});
        if (m_copies[shape] > 0)
            fitting = std::max(fitting, room);
    }
    m_pieces = {std::max(pieces.least, 1), std::min(pieces.most, fitting)};
    m_volumes = VolumeTable(pools, m_pieces.most);
    countChoices(mostCubes);
}

void PieceChoices::countChoices(int mostCubes) {
    std::vector ways(m_pieces.most + 1, std::vector<double>(mostCubes + 1));
    ways[0][0] = 1;
    for (std::size_t shape = 0; shape < m_shapes.size(); ++shape) {
        // Downwards, so that a row is read before this shape adds to it.
        for (int pieces = m_pieces.most; pieces > 0; --pieces) {
            for (int copies = 1; copies <= std::min(m_copies[shape], pieces); ++copies) {
                const int added = copies * m_shapes[shape].volume();
                for (int cubes = added; cubes <= mostCubes; ++cubes)
                    ways[pieces][cubes] += ways[pieces - copies][cubes - added];
            }
        }
    }
    m_counts.resize(mostCubes + 1);
    for (int pieces = m_pieces.least; pieces <= m_pieces.most; ++pieces)
        std::ranges::transform(m_counts, ways[pieces], m_counts.begin(), std::plus{});
}

bool PieceChoices::forEach(Range cubes, const Visit& visit) const {
    Supply chosen(m_shapes.size());
    for (int pieces = m_pieces.least; pieces <= m_pieces.most; ++pieces) {
        for (int volume = cubes.least; volume <= cubes.most; ++volume) {
            if (canMake(pieces, volume) && !choose(0, pieces, volume, chosen, visit))
                return false;
        }
    }
    return true;
}

bool PieceChoices::choose(std::size_t shape, int pieces, int cubes, Supply& chosen, const Visit& visit) const {
    if (pieces == 0)
        return visit(chosen);
    const int volume = m_shapes[shape].volume();
    // Ending with no copies leaves the shape's entry as it was found.
    for (int copies = std::min({m_copies[shape], pieces, cubes / volume}); copies >= 0; --copies) {
        chosen[shape] = {copies, copies};
        const int rest = cubes - copies * volume;
        if (m_volumes.from(shape + 1, pieces - copies)[rest] &&
            !choose(shape + 1, pieces - copies, rest, chosen, visit))
            return false;
    }
    return true;
}

} // namespace cubewright
