#pragma once

#include "base/jobs/job_runner.h"
#include "twisty/history/history.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace cubewright {

/// Works on the history in order, so that nothing overtakes a write. Unlike a job, a write is never dropped.
class HistoryQueue : public QObject {
public:
    using Work = std::function<JobRunner::Delivery(const twisty::History&)>;

    explicit HistoryQueue(JobRunner::OnFailure onFailure);

    /// What `work` returns runs on the window's thread. If it throws, the failure handler runs there instead.
    void add(Work work);

private:
    JobRunner::OnFailure m_onFailure;
    QThreadPool m_pool;
};

} // namespace cubewright
