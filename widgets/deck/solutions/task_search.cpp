#include "deck/solutions/task_search.h"

#include "puzzle/packing/build_order.h"

#include <QDeadlineTimer>

namespace cubewright {
namespace {

/// Like the count, it looks for a solution until it is stopped. So a task that gets no effort has none.
std::optional<Effort> weigh(const DeckIndex& index, TaskRef task, const Job& job) {
    if (index.draftIn(index.task(task)) != nullptr)
        return std::nullopt;
    const Puzzle puzzle = index.puzzleOf(task);
    if (!canHaveEffort(puzzle) || solve(puzzle, {.enough = 1}, job.inner()).counts.arrangements == 0)
        return std::nullopt;
    return effortOfSolvable(puzzle, job);
}

} // namespace

std::size_t TaskSearch::mostKept(const Target& target) {
    constexpr std::size_t mostSolutions = 50'000;
    constexpr std::size_t mostCubes = 3'000'000; // at two bytes each
    return std::min(mostSolutions, mostCubes / std::max<std::size_t>(target.cells().size(), 1));
}

TaskSearch::TaskSearch(QObject* parent) : QObject(parent) {
    for (const JobRunner* runner : {&m_counting, &m_weighing})
        connect(runner, &JobRunner::runningChanged, this, &TaskSearch::changed);
}

void TaskSearch::start(const Snapshot& snapshot, TaskRef task) {
    m_findings = {};
    m_counting.start([this, snapshot, task](const Job& job, const JobRunner::Send& send) {
        return count(snapshot->index, task, job, send);
    });
    m_weighing.start([snapshot, task](const Job& job) { return weigh(snapshot->index, task, job); },
                     [this](std::optional<Effort> effort) {
                         m_findings.effort = effort;
                         m_findings.effortSettled = true;
                     });
}

void TaskSearch::stop() {
    m_counting.cancel();
    m_weighing.cancel();
}

void TaskSearch::clear() {
    m_findings = {};
    stop();
    emit changed();
}

JobRunner::Delivery TaskSearch::count(const DeckIndex& index, TaskRef task, const Job& job,
                                      const JobRunner::Send& send) {
    const Target target = index.card(task).target();
    SolutionSieve sieve(target, mostKept(target));
    std::mutex sieving;
    bool buildable = false;

    TaskRequest request;
    request.search.onSolution = [&](Solution solution) {
        const std::scoped_lock lock(sieving);
        sieve.add(solution);
        buildable = buildable || sortIntoBuildOrder(solution);
        return !sieve.isFull() && !job.stopped();
    };
    constexpr int millisecondsBetweenReports = 60;
    QDeadlineTimer pause(millisecondsBetweenReports / 2);
    request.search.onCounts = [&](const Counts& counts) {
        if (!pause.hasExpired())
            return;
        pause.setRemainingTime(millisecondsBetweenReports);
        const std::scoped_lock lock(sieving);
        send([this, counts, picks = sieve.takePicks()]() mutable {
            take(std::move(picks), counts);
            emit changed();
        });
    };
    const TaskAnswer answer = solveTask(index, task, request, job);
    const bool unbuildable = answer.complete() && !answer.noSolution && !buildable && !sieve.isFull();
    return [this, answer, unbuildable, picks = sieve.takePicks()]() mutable {
        take(std::move(picks), answer.counts);
        m_findings.countedAll = answer.complete();
        m_findings.unbuildable = unbuildable;
        m_findings.noSolution = answer.noSolution;
    };
}

void TaskSearch::take(SolutionSieve::Picks picks, const Counts& counts) {
    for (std::size_t counting = 0; counting < picks.size(); ++counting)
        std::ranges::move(picks[counting], std::back_inserter(m_findings.solutions[counting]));
    // Under way, the sieve may know of more classes than the solver's lower bound.
    const auto atLeastKept = [&](Counting counting) {
        return std::max<std::uint64_t>(counts[counting], m_findings.kept(counting).size());
    };
    m_findings.counts = {atLeastKept(Counting::Arrangements), atLeastKept(Counting::Distinct),
                         atLeastKept(Counting::DistinctMirror)};
}

} // namespace cubewright
