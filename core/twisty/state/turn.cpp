#include "twisty/state/turn.h"

#include "twisty/state/facelets.h"

#include <algorithm>

namespace cubewright::twisty {
namespace {

/// From 0 to 3.
int clockwise(int quarters) {
    return ((quarters % 4) + 4) % 4;
}

} // namespace

Turn Turn::of(Face face, Kind kind, int quarters) {
    const bool hasOwnLetter = kind == Kind::Slice ? face == Face::L || face == Face::D || face == Face::F
                                                  : kind != Kind::Rotation || sideOf(face) == 1;
    const int amount = clockwise(hasOwnLetter ? quarters : -quarters);
    return {hasOwnLetter ? face : opposite(face), kind, amount == 3 ? -1 : amount};
}

Face Grip::sideWith(Face centre) const {
    return static_cast<Face>(std::ranges::find(centres, centre) - centres.begin());
}

Grip Grip::after(Turn turn) const {
    Grip next;
    for (const Face side : allFaces)
        next.centres[indexOf(faceOfFacelet(faceletAfter(centreOf(side), turn)))] = centreAt(side);
    return next;
}

Turns turnsOf(std::span<const Move> moves) {
    Turns turns;
    turns.reserve(moves.size());
    for (const Move move : moves)
        turns.push_back(Turn::of(move));
    return turns;
}

Moves faceTurns(std::span<const Turn> turns, Grip grip) {
    Moves moves;
    for (const Turn turn : turns) {
        const auto add = [&](Face side, int quarters) {
            moves.push_back(Move::of(grip.centreAt(side), clockwise(quarters)));
        };
        if (turn.kind == Turn::Kind::Face) {
            add(turn.face, turn.quarters);
            continue;
        }
        // Seen from the centres, the layers that stay behind are the ones that turn.
        if (turn.kind != Turn::Kind::Rotation)
            add(opposite(turn.face), turn.quarters);
        if (turn.kind == Turn::Kind::Slice)
            add(turn.face, -turn.quarters);
        grip = grip.after(turn);
    }
    return moves;
}

Turns inverse(std::span<const Turn> turns) {
    Turns undone(turns.rbegin(), turns.rend());
    for (Turn& turn : undone)
        turn = turn.inverse();
    return undone;
}

Turns simplify(std::span<const Turn> turns) {
    Turns kept;
    for (const Turn turn : turns) {
        const auto sameLayers = [&](Turn other) { return other.face == turn.face && other.kind == turn.kind; };
        const auto earlier = std::find_if(kept.rbegin(), kept.rend(),
                                          [&](Turn other) { return other.axis() != turn.axis() || sameLayers(other); });
        if (earlier == kept.rend() || !sameLayers(*earlier))
            kept.push_back(turn);
        else if (const int quarters = clockwise(earlier->quarters + turn.quarters); quarters != 0)
            *earlier = Turn::of(turn.face, turn.kind, quarters);
        else
            kept.erase(std::next(earlier).base());
    }
    return kept;
}

std::string format(Turn turn) {
    constexpr std::array<std::string_view, 4> lettersOfKind{faceLetters, "urfdlb", "EMSEMS", "yxzyxz"};
    const Turn spelt = Turn::of(turn.face, turn.kind, turn.quarters);
    std::string text(1, lettersOfKind[static_cast<std::size_t>(spelt.kind)][indexOf(spelt.face)]);
    if (spelt.quarters != 1)
        text += spelt.quarters == 2 ? '2' : '\'';
    return text;
}

std::string format(std::span<const Turn> turns) {
    std::string text;
    for (const Turn turn : turns)
        text.append(text.empty() ? "" : " ").append(format(turn));
    return text;
}

} // namespace cubewright::twisty
