#include "base/jobs/job_runner.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QtConcurrentRun>

namespace cubewright {

JobRunner::JobRunner(OnFailure onFailure, QObject* parent) : QObject(parent), m_onFailure(std::move(onFailure)) {
    // More than one, so that a new job need not wait for those that are winding down.
    m_pool.setMaxThreadCount(4);
}

JobRunner::~JobRunner() {
    abandon();
    m_pool.waitForDone();
}

void JobRunner::start(Work work) {
    abandon();
    const std::uint64_t number = m_number;
    const Send send = [this, number](Delivery delivery) {
        const auto deliver = [this, number, delivery = std::move(delivery)] {
            if (number == m_number)
                delivery();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    };
    const auto run = [this, send, work = std::move(work), stop = m_stop.get_token()](QPromise<Delivery>& promise) {
        promise.setProgressRange(0, progressSteps);
        // The promise limits the rate of its signals, but takes a lock for every call.
        const auto report = [&promise, reported = 0](double share) mutable {
            if (const int steps = static_cast<int>(share * progressSteps); steps > reported)
                promise.setProgressValue(reported = steps);
        };
        try {
            promise.addResult(work({.threads = allCores(), .stop = stop, .progress = report}, send));
        } catch (...) {
            promise.addResult(Delivery([this, failure = Failure::caught()] { m_onFailure(failure); }));
        }
    };

    auto* watcher = new QFutureWatcher<Delivery>(this);
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this, [this, number](int steps) {
        if (number == m_number)
            emit progressed(steps);
    });
    const auto end = [this, number, watcher] {
        watcher->deleteLater();
        finish(number, watcher->future().takeResult());
    };
    // Taking the result resets the future, so a promise that is destroyed after that finishes it a second time.
    connect(watcher, &QFutureWatcherBase::finished, this, end, Qt::SingleShotConnection);
    watcher->setFuture(QtConcurrent::run(&m_pool, run));
    m_running = true;
    emit runningChanged(true);
}

void JobRunner::cancel() {
    abandon();
    if (std::exchange(m_running, false))
        emit runningChanged(false);
}

void JobRunner::abandon() {
    ++m_number;
    std::exchange(m_stop, {}).request_stop();
}

void JobRunner::finish(std::uint64_t number, const Delivery& last) {
    if (number != m_number)
        return;
    m_running = false;
    last();
    if (!m_running) // Else the delivery has started the next job.
        emit runningChanged(false);
}

} // namespace cubewright
