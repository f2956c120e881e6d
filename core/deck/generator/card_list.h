#pragma once

#include "deck/generator/dealer.h"

namespace cubewright {

/// The cards that stay and the new ones, with ids: first those without a tier, then tier by tier and round by round.
/// `plans` and `deals` have an entry for each tier, which is empty if that tier was not dealt.
std::vector<Card> cardsOfNewDeck(const DeckIndex& index, const std::vector<std::vector<RoundPlan>>& plans,
                                 const std::vector<Deal>& deals, const std::function<bool(const Card&)>& stays);

} // namespace cubewright
