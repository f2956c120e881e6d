#pragma once

#include "deck/model/deck.h"

// Whether a tier's board can be printed at true scale, together with as many tasks and pieces as the tier allows.

namespace cubewright {

/// The deck's card size or, where that is automatic, the largest standard one.
SizeMm largestCardSize(const Deck& deck);
/// The deck's card size, or else the smallest standard one, if it holds the tier's board.
std::optional<SizeMm> cardSizeFor(const Deck& deck, const Tier& tier);
/// The board with the most squares that `largestCardSize` holds, never deeper than wide. The tier's own plays no part.
std::optional<Board> largestBoard(const Deck& deck, const Tier& tier);
/// As many tasks and pieces as any tier has: a board that fits this one fits them all.
Tier fullestTier(const std::vector<Tier>& tiers);

} // namespace cubewright
