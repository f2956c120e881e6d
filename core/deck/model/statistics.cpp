#include "deck/model/statistics.h"

#include <algorithm>
#include <set>

namespace cubewright {
namespace {

std::vector<TaskStatistics> measureTasks(const DeckIndex& index, const Job& job) {
    const std::vector<TaskRef>& refs = index.tasks();
    const std::vector<TaskAnswer> answers = solveTasks(index, refs, {}, job.part(0, 0.3));
    std::vector<TaskStatistics> tasks;
    tasks.reserve(refs.size());
    for (std::size_t i = 0; i < refs.size(); ++i)
        tasks.push_back({.task = refs[i], .counts = isBlank(index, refs[i]) ? Counts() : answers[i].counts});
    parallelFor(refs.size(), job.part(0.3, 1), [&](std::size_t i) {
        if (tasks[i].counts.arrangements > 0)
            tasks[i].effort = effortOfTask(index, refs[i], job.inner());
    });
    return tasks;
}

void addCards(const DeckIndex& index, DeckStatistics& statistics) {
    std::vector<std::set<Footprint>> footprints(statistics.tiers.size());
    for (const Card& card : index.deck().cards) {
        if (const int tier = index.tierNumber(card.tier); tier >= 0) {
            ++statistics.tiers[tier].cards;
            footprints[tier].insert(canonicalFootprint(shadowOf(card.target().cells())));
            statistics.tiers[tier].footprints = footprints[tier].size();
        }
    }
}

void addTasks(const DeckIndex& index, DeckStatistics& statistics) {
    std::vector<std::vector<double>> efforts(statistics.tiers.size());
    for (const TaskStatistics& task : statistics.tasks) {
        const int number = index.tierNumber(index.card(task.task).tier);
        if (number < 0)
            continue;
        TierStatistics& tier = statistics.tiers[number];
        ++tier.tasks;
        ++tier.histogram[task.counts[index.deck().tiers[number].counting]];
        for (const std::string& id : index.task(task.task).allPieces())
            ++tier.pieceUse[id];
        if (task.effort) {
            efforts[number].push_back(task.effort->tries);
            tier.effortIsEstimated = tier.effortIsEstimated || task.effort->estimated;
        }
    }
    for (std::size_t number = 0; number < efforts.size(); ++number)
        statistics.tiers[number].effort = spreadOf(std::move(efforts[number]));
}

void addRatios(const DeckIndex& index, DeckStatistics& statistics) {
    for (const Round& round : index.rounds()) {
        const int number = index.tierNumber(round.tier);
        if (number < 0)
            continue;
        std::optional<double>& worst = statistics.tiers[number].worstRatio;
        worst = std::max(worst, worstRatioIn(round, index, statistics));
    }
}

} // namespace

DeckStatistics statisticsOf(const DeckIndex& index, const Job& job) {
    DeckStatistics statistics{std::vector<TierStatistics>(index.deck().tiers.size()), measureTasks(index, job)};
    addCards(index, statistics);
    addTasks(index, statistics);
    addRatios(index, statistics);
    return statistics;
}

const TaskStatistics& DeckStatistics::of(TaskRef task) const {
    return *std::ranges::lower_bound(tasks, task, {}, &TaskStatistics::task);
}

std::optional<double> worstRatioIn(const Round& round, const DeckIndex& index, const DeckStatistics& statistics) {
    std::optional<double> worst;
    for (const std::vector<TaskRef>& roll : index.rollsOf(round)) {
        std::vector<double> efforts;
        for (const TaskRef ref : roll) {
            if (const std::optional<Effort>& effort = statistics.of(ref).effort)
                efforts.push_back(effort->tries);
        }
        if (const auto spread = spreadOf(std::move(efforts)); spread && spread->least > 0)
            worst = std::max(worst.value_or(1), spread->most / spread->least);
    }
    return worst;
}

std::optional<Spread> spreadOf(std::vector<double> values) {
    if (values.empty())
        return std::nullopt;
    std::ranges::sort(values);
    return Spread{values.front(), (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2, values.back()};
}

} // namespace cubewright
