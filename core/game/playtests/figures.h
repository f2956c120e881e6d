#pragma once

#include "deck/model/statistics.h"
#include "game/playtests/attempt.h"

// What playtests say of a deck. Times on screen are never set against times at a table: a mouse is slower than hands.

namespace cubewright {

struct TierAttempt {
    std::size_t attempt = 0; ///< its place among those that were given
    TaskRef task;
    std::optional<double> effort;
};

/// A task that is far off its tier.
struct OddTask {
    enum class Kind : std::uint8_t { Unsolved, Slow, Fast };

    static constexpr std::size_t leastTries = 3;
    /// With times from one source, for the tier to have a usual time there.
    static constexpr std::size_t leastTasks = 4;
    static constexpr double factor = 2;

    TaskRef task;
    Kind kind = Kind::Slow;
    double ratio = 1; ///< of its median time to the tier's usual one; if unsolved, the share of tries that ran out
    std::size_t tries = 0;
};

struct TierPlaytests {
    static constexpr std::size_t timesForClock = 10;

    std::vector<TierAttempt> attempts;
    std::size_t testers = 0;
    std::size_t screenTimes = 0;
    std::size_t tableTimes = 0;
    std::optional<Millis> screenMedian;
    std::optional<Millis> tableMedian;
    std::optional<double> meanRating;
    std::vector<OddTask> oddTasks;
    /// Four in five tries at a table fit into it. None until there are `timesForClock` table times.
    std::optional<int> suggestedSeconds;
};

struct PlaytestFigures {
    std::map<std::string, TierPlaytests> tiers; ///< by id, empty for the cards without one; only tiers with attempts
    std::size_t elsewhere = 0;                  ///< attempts at tasks that this deck does not have
};

PlaytestFigures playtestFiguresOf(const DeckIndex& index, const DeckStatistics& statistics,
                                  const std::vector<Attempt>& attempts, const Job& job = {});

} // namespace cubewright
