#pragma once

#include "deck/model/card_layout.h"

namespace cubewright {

/// The layout of every card, in the deck's order. Each has the deck's own card size or else a standard one: the
/// smallest that holds all cards with a tier, so that they can be shuffled, or all without one.
/// A card that is too big for that gets a size of its own.
std::vector<CardLayout> layOutCards(const Deck& deck, double cell);
/// The same, with another card size than the deck's.
std::vector<CardLayout> layOutCards(const Deck& deck, double cell, std::optional<SizeMm> size);

} // namespace cubewright
