#include "solutions/task_search.h"

#include <QDeadlineTimer>

namespace cubewright {

TaskSearch::TaskSearch(QObject* parent) : QObject(parent) {
    for (const JobRunner* runner : {&m_counting, &m_weighing})
        connect(runner, &JobRunner::runningChanged, this, &TaskSearch::changed);
}

void TaskSearch::start(const Snapshot& snapshot, TaskRef task) {
    m_findings = {};
    m_counting.start(countingOf(snapshot, task));
    m_weighing.start([snapshot, task](const Job& job) { return effortOfTask(snapshot->index, task, job); },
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

JobRunner::Work TaskSearch::countingOf(const Snapshot& snapshot, TaskRef task) {
    return [this, snapshot, task](const Job& job, const JobRunner::Send& send) -> JobRunner::Delivery {
        TaskRequest request{.listed = mostKept};
        request.onAssembly = [&](const Assembly& found) {
            send([this, found] {
                m_findings.solutions.push_back(found);
                emit changed();
            });
        };
        constexpr int millisecondsBetweenCounts = 80;
        QDeadlineTimer pause(millisecondsBetweenCounts);
        request.search.onCounts = [&](const Counts& counts) {
            if (!pause.hasExpired())
                return;
            pause.setRemainingTime(millisecondsBetweenCounts);
            send([this, counts] {
                m_findings.counts = counts;
                emit changed();
            });
        };
        const TaskAnswer answer = solveTask(snapshot->index, task, request, job);
        return [this, counts = answer.counts, complete = answer.complete(), reason = answer.noSolution] {
            m_findings.counts = counts;
            m_findings.countedAll = complete;
            m_findings.noSolution = reason;
        };
    };
}

} // namespace cubewright
