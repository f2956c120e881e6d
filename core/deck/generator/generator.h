#pragma once

#include "base/support/result.h"
#include "deck/generator/refusal.h"

namespace cubewright {

struct GenerateRequest {
    std::string seed; ///< empty for the deck's own or, if it has none, a fresh one
    std::string tier; ///< empty for all
};

/// The deck with new cards for its tiers. Locked cards stay, and so do cards of other tiers or of none.
///
/// Every new task is inside its tier and buildable, and occurs once; every round is within the stock and fair.
/// The result depends on the deck and the seed alone.
Result<Deck, Refusal> generateDeck(const Deck& deck, const GenerateRequest& request, const Job& job);

/// A short seed that is easy to read out and to type.
std::string freshSeed();

} // namespace cubewright
