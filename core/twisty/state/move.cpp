#include "twisty/state/move.h"

#include "twisty/state/turn.h"

namespace cubewright::twisty {

Moves inverse(std::span<const Move> moves) {
    Moves undone(moves.rbegin(), moves.rend());
    for (Move& move : undone)
        move = move.inverse();
    return undone;
}

Moves simplify(std::span<const Move> moves) {
    return faceTurns(simplify(turnsOf(moves)));
}

std::string format(Move move) {
    return format(Turn::of(move));
}

std::string format(std::span<const Move> moves) {
    return format(turnsOf(moves));
}

std::string format(FaceSet faces) {
    std::string letters;
    for (const Face face : allFaces) {
        if (faces.contains(face))
            letters += letterOf(face);
    }
    return letters;
}

} // namespace cubewright::twisty
