#include "twisty/methods/cross.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cubewright::twisty {
namespace {

constexpr std::size_t spotCount = std::size_t{2} * edgeCount;
constexpr auto firstCrossEdge = static_cast<std::size_t>(Edge::DR);

/// For each edge of the cross, twice its place plus its flip.
using Spots = std::array<std::uint8_t, 4>;

Spots spotsOf(const Cubies& state) {
    const Cubies places = inverse(state);
    Spots spots{};
    for (std::size_t edge = 0; edge < spots.size(); ++edge)
        spots[edge] = (2 * places.edges[firstCrossEdge + edge]) + places.flips[firstCrossEdge + edge];
    return spots;
}

class CrossTable {
public:
    CrossTable() {
        for (int move = 0; move < moveCount; ++move) {
            const Cubies& turned = cubiesOf(Move::at(move));
            for (std::size_t spot = 0; spot < spotCount; ++spot)
                m_next[move][(2 * turned.edges[spot / 2]) + ((spot % 2) ^ turned.flips[spot / 2])] = spot;
        }
        std::vector<Spots> queue{spotsOf({})};
        m_distances[indexOf(queue.front())] = 0;
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const Spots from = queue[head];
            for (int move = 0; move < moveCount; ++move) {
                const Spots to = after(from, Move::at(move));
                if (distance(to) == unknown) {
                    m_distances[indexOf(to)] = distance(from) + 1;
                    queue.push_back(to);
                }
            }
        }
    }

    int distance(Spots spots) const { return m_distances[indexOf(spots)]; }
    Spots after(Spots spots, Move move) const {
        for (std::uint8_t& spot : spots)
            spot = m_next[move.index][spot];
        return spots;
    }

private:
    static constexpr std::uint8_t unknown = 0xff;

    static std::size_t indexOf(Spots spots) {
        return (((((spots[0] * spotCount) + spots[1]) * spotCount) + spots[2]) * spotCount) + spots[3];
    }

    std::array<std::array<std::uint8_t, spotCount>, moveCount> m_next{};
    std::vector<std::uint8_t> m_distances =
        std::vector<std::uint8_t>(spotCount * spotCount * spotCount * spotCount, unknown);
};

Move nearerMove(const CrossTable& table, Spots spots) {
    // The faces that are easiest to turn come first.
    for (const Face face : {Face::R, Face::U, Face::F, Face::L, Face::D, Face::B}) {
        for (const int quarters : {1, 3, 2}) {
            if (const Move move = Move::of(face, quarters);
                table.distance(table.after(spots, move)) < table.distance(spots))
                return move;
        }
    }
    return {};
}

} // namespace

Moves shortestCross(const Cubies& state) {
    static const CrossTable table;
    Moves moves;
    for (Spots spots = spotsOf(state); table.distance(spots) > 0; spots = table.after(spots, moves.back()))
        moves.push_back(nearerMove(table, spots));
    return moves;
}

} // namespace cubewright::twisty
