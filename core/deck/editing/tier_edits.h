#pragma once

#include "deck/model/deck.h"

// Edits of a deck's tiers, each named by its place in the deck. They all leave a deck that can be read again.

namespace cubewright {

/// A step up from the deck's last tier, with a number of pieces and an area that the deck's pieces can fill.
Tier suggestedTier(const Deck& deck);
/// Puts the suggested tier at the end.
void addTier(Deck& deck, const std::string& name);
/// The copy follows the original, and has no cards.
void duplicateTier(Deck& deck, std::size_t tier, const std::string& name);
void moveTier(Deck& deck, std::size_t from, std::size_t to);

enum class TierCards : std::uint8_t { Keep, Remove };

/// Cards that are kept have no tier and no round from then on.
void removeTier(Deck& deck, std::size_t tier, TierCards cards);
std::vector<const Card*> cardsOfTier(const Deck& deck, std::size_t tier);

enum class TierIdProblem : std::uint8_t { Empty, Taken };

std::optional<TierIdProblem> problemWithTierId(const Deck& deck, std::size_t tier, const std::string& id);
/// The tier's cards follow. An id with a problem changes nothing.
void setTierId(Deck& deck, std::size_t tier, const std::string& id);

/// Takes all but the id from `rules`, and brings each value within the limits of a deck file.
void setTierRules(Deck& deck, std::size_t tier, Tier rules);

} // namespace cubewright
