#pragma once

#include "deck/model/deck.h"

namespace cubewright::testing {

/// A built-in set with only one of its tiers.
Deck oneTierOf(const char* set, const char* tier);
/// For one player. Its tier has just two tasks, each the other's mirror image.
Deck mirrorPairOnly();
void setStock(Deck& deck, int stock);

/// The first way in which a deck falls short of its tiers and the four guarantees, or nothing. It judges by brute
/// force, and then asks the checker too.
std::string brokenGuarantee(const Deck& deck);

} // namespace cubewright::testing
