#pragma once

#include "base/support/result.h"
#include "deck/generator/refusal.h"

#include <set>

namespace cubewright {

/// The deck with other tasks on those of the named cards that are unlocked and have a tier. They keep their ids, rounds
/// and places, every other card stays as it is, and the generator's guarantees hold for their rounds.
Result<Deck, Refusal> rerollCards(const Deck& deck, const std::set<std::string>& cards, const std::string& seed,
                                  const Job& job);

} // namespace cubewright
