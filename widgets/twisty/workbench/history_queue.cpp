#include "twisty/workbench/history_queue.h"

#include <utility>

namespace cubewright {

HistoryQueue::HistoryQueue(JobRunner::OnFailure onFailure) : m_onFailure(std::move(onFailure)) {
    m_pool.setMaxThreadCount(1);
}

void HistoryQueue::add(Work work) {
    m_pool.start([this, work = std::move(work)] {
        try {
            QMetaObject::invokeMethod(this, work(twisty::History()), Qt::QueuedConnection);
        } catch (...) {
            const auto report = [this, failure = Failure::caught()] { m_onFailure(failure); };
            QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
        }
    });
}

} // namespace cubewright
