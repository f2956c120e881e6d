#pragma once

#include "deck/model/deck.h"

namespace cubewright {

/// The tier on the other side of this one's cards, whichever of the two names the other. Null for the deck's design.
const Tier* otherSideOf(const Deck& deck, std::size_t tier);
/// Puts two tiers back to back, and parts each from any other. An empty id gives the tier the deck's design again.
void setOtherSide(Deck& deck, std::size_t tier, const std::string& other);

} // namespace cubewright
