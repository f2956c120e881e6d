#pragma once

#include "base/support/result.h"
#include "deck/generator/refusal.h"
#include "deck/model/task_key.h"

namespace cubewright {

/// A task of a locked card, with what the dealer must respect.
struct LockedTask {
    std::vector<int> pieces; ///< their numbers in the deck
    std::optional<double> effort;
    TaskIdentity identity;
};

struct LockedCard {
    std::size_t card = 0; ///< its place in the deck
    std::vector<LockedTask> tasks;
};

/// A round to deal, and the locked cards that already sit in it.
struct RoundPlan {
    std::string name;
    std::vector<LockedCard> locked;
};

/// The tier's rounds, or why its locked cards do not fit into them. The locked cards must have passed the checker.
Result<std::vector<RoundPlan>, Refusal> planRounds(const DeckIndex& index, const Tier& tier, TaskKeys& keys,
                                                   const Job& job);

} // namespace cubewright
