#pragma once

#include "base/jobs/failure_news.h"
#include "base/support/job.h"

#include <QObject>
#include <QThreadPool>

namespace cubewright {

/// Runs one job at a time away from the window's thread. Jobs are numbered: once one is cancelled or another is
/// started, nothing that it sends arrives any more.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// Something to do on the window's thread.
    using Delivery = std::function<void()>;
    /// Sends a partial result ahead of the last one, from any thread.
    using Send = std::function<void(Delivery)>;
    /// Runs on another thread, so it works on copies and snapshots. Only its deliveries may touch widgets.
    using Work = std::function<Delivery(const Job&, const Send&)>;

    /// Takes the place of the last delivery if the work throws.
    using OnFailure = std::function<void(const Failure&)>;

    explicit JobRunner(OnFailure onFailure, QObject* parent = nullptr);
    /// Stops the job, and waits for its threads.
    ~JobRunner() override;

    bool isRunning() const { return m_running; }
    void start(Work work);
    /// For a job with a single result: `done` gets what `compute(job)` returns.
    template <typename Compute, typename Done>
    void start(Compute compute, Done done) {
        start([compute = std::move(compute), done = std::move(done)](const Job& job, const Send&) -> Delivery {
            return [done, result = compute(job)]() mutable { done(std::move(result)); };
        });
    }
    /// Returns at once, while the job winds down unseen.
    void cancel();

    static constexpr int progressSteps = 1000;

signals:
    /// Also when one job takes the place of another. At the end of a job it follows the last delivery.
    void runningChanged(bool running);
    /// From 0 to `progressSteps`, a few times a second.
    void progressed(int steps);

private:
    void abandon();
    void finish(std::uint64_t number, const Delivery& last);

    OnFailure m_onFailure;
    std::uint64_t m_number = 0;
    bool m_running = false;
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace cubewright
