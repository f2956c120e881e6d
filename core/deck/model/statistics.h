#pragma once

#include "deck/model/survey.h"

namespace cubewright {

struct TaskStatistics : TaskFacts {
    TaskRef task;
};

struct Spread {
    double least = 0;
    double median = 0;
    double most = 0;
};

struct TierStatistics {
    std::size_t cards = 0;
    std::size_t tasks = 0;
    std::size_t footprints = 0; ///< different ones, up to turning and flipping
    /// For each number of solutions, in the tier's counting, the tasks that have it.
    std::map<std::uint64_t, std::size_t> histogram;
    std::size_t undecided = 0; ///< the tasks that were not counted to the end, and so are not in the histogram
    std::optional<Spread> effort;
    bool effortIsEstimated = false;
    /// The largest ratio between two efforts under one task number of a round.
    std::optional<double> worstRatio;
    std::map<std::string, std::size_t> pieceUse;
};

struct DeckStatistics {
    std::vector<TierStatistics> tiers; ///< in the order of the deck's tiers
    std::vector<TaskStatistics> tasks; ///< in the order of the file

    const TaskStatistics& of(TaskRef task) const;
};

DeckStatistics statisticsOf(const DeckIndex& index, const Job& job, const Survey& survey = {},
                            const SoFar<DeckStatistics>& soFar = {});
/// The largest ratio between two efforts under one task number. None if no task of the round has an effort.
std::optional<double> worstRatioIn(const Round& round, const DeckIndex& index, const DeckStatistics& statistics);
std::optional<Spread> spreadOf(std::vector<double> values);

} // namespace cubewright
