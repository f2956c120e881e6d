#pragma once

#include "base/jobs/job_runner.h"
#include "deck/document/snapshot.h"
#include "deck/model/task_solver.h"
#include "puzzle/packing/solution_class.h"

namespace cubewright {

/// Works out all that there is to know of one task in the background, and holds what is known so far.
class TaskSearch : public QObject {
    Q_OBJECT

public:
    /// Of each counting. The rest are only counted, so that millions do not fill the memory.
    static std::size_t mostKept(const Target& target);

    struct Findings {
        SolutionSieve::Picks solutions;
        Counts counts;
        bool countedAll = false;  ///< else the counts are lower bounds
        bool unbuildable = false; ///< every solution was looked at, and none can be built
        std::optional<NoSolution> noSolution;
        std::optional<Effort> effort;
        bool effortSettled = false; ///< even if the task has none

        /// One solution of each class, in the order in which they were found.
        const std::vector<Division>& kept(Counting counting) const {
            return solutions[static_cast<std::size_t>(counting)];
        }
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
    JobRunner::Delivery count(const DeckIndex& index, TaskRef task, const Job& job, const JobRunner::Send& send);
    void take(SolutionSieve::Picks picks, const Counts& counts);

    Findings m_findings;
    // Two jobs, so that the effort does not wait for a count that takes hours.
    JobRunner m_counting{tellUser};
    JobRunner m_weighing{tellUser};
};

} // namespace cubewright
