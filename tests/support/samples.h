#pragma once

#include "base/support/job.h"
#include "deck/model/deck.h"

namespace cubewright::testing {

Cells block(int width, int height, int depth);
Cells flat(const FootprintRows& rows);
inline const Cells rightScrew{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {1, 1, 1}};
inline const Cells leftScrew{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {1, 1, -1}};
/// Two parts that fill `hookedTarget` in one way only, in which each has a cube above the other.
inline const std::vector<Cells> hooks{{{0, 0, 0}, {0, 1, 0}, {0, 2, 0}, {1, 0, 0}, {1, 2, 0}}, {{1, 1, 0}, {2, 1, 0}}};
inline const Cells hookedTarget{{0, 0, 0}, {0, 1, 0}, {0, 2, 0}, {1, 0, 0}, {1, 1, 0}, {1, 2, 0}, {2, 1, 0}};

Puzzle puzzleOf(Target target, const std::vector<Cells>& pieces, const std::vector<Cells>& spare = {});
/// The first task of a card in `tests/data/classics.cubedeck`.
Puzzle classic(const char* card);
/// Without cards or tiers. Its pieces, 4 of each: cube, domino, v, line, square, l, t, left and right.
Deck smallPieces();
Card cardOf(std::string id, FootprintRows footprint, int height, const std::vector<std::vector<std::string>>& tasks);

/// A job that is stopped when it first reports progress, and so in the middle of its work.
Job stoppedOnceUnderWay(int threads);

// These draw from RapidCheck, and so work only inside a property.

int anyBelow(int bound);
const Isometry& anyRotation();
/// A box of up to 12 cubes, perhaps with holes, cut into connected parts.
std::vector<Cells> anyParts();
/// It has a solution, and neither optional cubes nor spare pieces.
Puzzle anyExactPuzzle();
/// It may have optional cubes, spare pieces, mirror twins and no solution.
Puzzle anyPuzzle();

} // namespace cubewright::testing
