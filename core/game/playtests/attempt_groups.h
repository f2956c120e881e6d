#pragma once

#include "base/support/job.h"
#include "game/playtests/attempt.h"

// An attempt holds its task, which may be an unpublished puzzle, but it does not name its deck. So only two things
// show that attempts may go to the same designer: that a deck has their tasks, or that they are of one game.

namespace cubewright {

struct AttemptGroup {
    bool isOfDeck = false;
    std::vector<std::size_t> attempts; ///< places among those that were given, in order
};

/// First those at the deck's tasks, if there are any. Then, in the order of the attempts, each game, preview or table
/// time that has other tasks. `deck` may be null.
std::vector<AttemptGroup> groupsOf(const std::vector<Attempt>& attempts, const DeckIndex* deck, const Job& job = {});

} // namespace cubewright
