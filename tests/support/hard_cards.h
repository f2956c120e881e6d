#pragma once

#include "deck/model/deck.h"

// Cards that keep a search busy.

namespace cubewright::testing {

/// Without cards or tiers. Its pieces, with stock to spare: domino, and u.
Deck hardPieces();
/// Two rows of so many squares, for dominoes. Its arrangements are the Fibonacci number of `length` + 1.
Card ladderCard(int length);
/// A ladder that the default steps do not quite count to the end.
inline constexpr int justTooLong = 32;
/// Two boards without their opposite corners. No dominoes fill them, but only an endless search would show it.
Card mutilatedCard();
/// Endlessly many solutions, and none that can be built.
Card hookedCard();

} // namespace cubewright::testing
