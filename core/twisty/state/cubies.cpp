#include "twisty/state/cubies.h"

#include "twisty/state/facelets.h"

namespace cubewright::twisty {

Cubies operator*(const Cubies& first, const Cubies& second) {
    Cubies product;
    for (int place = 0; place < cornerCount; ++place) {
        const int from = second.corners[place];
        product.corners[place] = first.corners[from];
        product.twists[place] = (first.twists[from] + second.twists[place]) % 3;
    }
    for (int place = 0; place < edgeCount; ++place) {
        const int from = second.edges[place];
        product.edges[place] = first.edges[from];
        product.flips[place] = first.flips[from] ^ second.flips[place];
    }
    return product;
}

Cubies inverse(const Cubies& state) {
    Cubies undone;
    for (int place = 0; place < cornerCount; ++place) {
        undone.corners[state.corners[place]] = place;
        undone.twists[state.corners[place]] = (3 - state.twists[place]) % 3;
    }
    for (int place = 0; place < edgeCount; ++place) {
        undone.edges[state.edges[place]] = place;
        undone.flips[state.edges[place]] = state.flips[place];
    }
    return undone;
}

const Cubies& cubiesOf(Move move) {
    static const auto table = [] {
        std::array<Cubies, moveCount> states;
        for (int index = 0; index < moveCount; ++index)
            states[index] = stateAfter({}, std::array{Turn::of(Move::at(index))});
        return states;
    }();
    return table[move.index];
}

Cubies apply(const Cubies& state, Move move) {
    return state * cubiesOf(move);
}

Cubies applyAll(Cubies state, std::span<const Move> moves) {
    for (const Move move : moves)
        state = apply(state, move);
    return state;
}

bool isOdd(std::span<const std::uint8_t> pieces) {
    bool odd = false;
    for (std::size_t later = 1; later < pieces.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier)
            odd ^= pieces[earlier] > pieces[later];
    }
    return odd;
}

} // namespace cubewright::twisty
