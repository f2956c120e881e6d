#pragma once

#include "deck/model/bins.h"
#include "deck/model/statistics.h"

// A deck's statistics taken apart for charts, with the cards behind every figure.

namespace cubewright {

/// Places in the deck, rising and each once.
using CardNumbers = std::vector<std::size_t>;

struct SolutionsBar {
    CountBin bin;
    CardNumbers cards;
};

/// The tasks with an effort from `least` up to, but not including, `below`.
struct EffortBar {
    double least = 0;
    double below = 0;
    std::size_t tasks = 0;
    CardNumbers cards;
};

/// One round or, in a tier with many, several in a row.
struct FairnessBar {
    int firstRound = 1;
    int lastRound = 1;
    double ratio = 1; ///< the largest between two efforts under one task number of a round
    int unfairRounds = 0;
    CardNumbers cards;
};

/// The tasks that were not counted to the end.
struct UndecidedBar {
    std::size_t tasks = 0;
    std::uint64_t least = unlimited; ///< each has at least so many solutions
    CardNumbers cards;
};

struct PieceBar {
    std::size_t uses = 0;
    CardNumbers cards;
};

struct TierBreakdown {
    Tier tier; ///< without an id for the cards that have no tier
    CardNumbers cards;
    std::size_t tasks = 0;
    std::size_t tasksInBand = 0;
    std::size_t footprints = 0;
    /// The least effort, the three quartiles and the most.
    std::optional<std::array<double, 5>> effortQuartiles;
    bool effortIsEstimated = false;
    int rounds = 0; ///< without those that wait for a task
    int unfairRounds = 0;
    std::vector<SolutionsBar> solutions;
    UndecidedBar undecided;
    std::vector<EffortBar> efforts;
    std::vector<FairnessBar> fairness;
    std::vector<PieceBar> pieces; ///< in the order of the deck's pieces
};

/// One for each tier, and then one for the cards without a tier, if there are any.
std::vector<TierBreakdown> breakDown(const DeckIndex& index, const DeckStatistics& statistics);

} // namespace cubewright
