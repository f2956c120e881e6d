#include "twisty/state/scramble.h"

#include <utility>

namespace cubewright::twisty {
namespace {

bool wouldMerge(const Moves& moves, Face face) {
    for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
        if (move->face() != opposite(face))
            return move->face() == face;
    }
    return false;
}

template <std::size_t Count>
void mix(Random& random, std::array<std::uint8_t, Count>& pieces, std::array<std::uint8_t, Count>& turns,
         std::size_t sides) {
    std::size_t sum = 0;
    for (std::size_t place = Count - 1; place > 0; --place) {
        std::swap(pieces[place], pieces[random.below(place + 1)]);
        turns[place] = random.below(sides);
        sum += turns[place];
    }
    turns[0] = (sides - (sum % sides)) % sides;
}

} // namespace

Moves randomMoves(Random& random, int count) {
    Moves moves;
    while (std::ssize(moves) < count) {
        const Move move = Move::at(static_cast<int>(random.below(moveCount)));
        if (!wouldMerge(moves, move.face()))
            moves.push_back(move);
    }
    return moves;
}

Cubies randomState(Random& random) {
    Cubies state;
    mix(random, state.corners, state.twists, 3);
    mix(random, state.edges, state.flips, 2);
    if (isOdd(state.corners) != isOdd(state.edges))
        std::swap(state.edges[0], state.edges[1]);
    return state;
}

} // namespace cubewright::twisty
