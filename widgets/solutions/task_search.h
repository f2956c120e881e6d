#pragma once

#include "deck/task_solver.h"
#include "document/job_runner.h"
#include "document/snapshot.h"

namespace cubewright {

/// Works out all that there is to know of one task in the background, and holds what is known so far.
class TaskSearch : public QObject {
    Q_OBJECT

public:
    /// The rest are only counted, so that millions do not fill the memory.
    static constexpr std::size_t mostKept = 1000;

    struct Findings {
        std::vector<Assembly> solutions;
        Counts counts;
        bool countedAll = false; ///< else the counts are lower bounds
        std::optional<NoSolution> noSolution;
        std::optional<Effort> effort;
        bool effortSettled = false; ///< even if the task has none
    };

    explicit TaskSearch(QObject* parent = nullptr);

    const Findings& findings() const { return m_findings; }
    bool isRunning() const { return m_counting.isRunning() || m_weighing.isRunning(); }
    /// The job whose progress is known.
    JobRunner& counting() { return m_counting; }

    void start(const Snapshot& snapshot, TaskRef task);
    /// Keeps what has been found.
    void stop();
    void clear();

signals:
    void changed();

private:
    JobRunner::Work countingOf(const Snapshot& snapshot, TaskRef task);

    Findings m_findings;
    // Two jobs, so that the effort does not wait for a count that takes hours.
    JobRunner m_counting;
    JobRunner m_weighing;
};

} // namespace cubewright
