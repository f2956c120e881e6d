#include "base/platform/interrupt.h"

#include <csignal>
#include <semaphore.h>

namespace cubewright::platform {
namespace {

/// Posting it is one of the few things that a signal handler may do.
sem_t interrupted;

void onInterrupt(int) {
    std::signal(SIGINT, SIG_DFL);
    sem_post(&interrupted);
}

} // namespace

Interrupt::Interrupt(std::stop_source stop) {
    sem_init(&interrupted, 0, 0);
    m_waiter = std::thread([stop = std::move(stop)]() mutable {
        sem_wait(&interrupted);
        stop.request_stop();
    });
    m_earlierHandler = std::signal(SIGINT, onInterrupt);
    // A shell's background jobs are meant not to hear it.
    if (m_earlierHandler == SIG_IGN)
        std::signal(SIGINT, SIG_IGN);
}

Interrupt::~Interrupt() {
    std::signal(SIGINT, m_earlierHandler);
    sem_post(&interrupted);
    m_waiter.join();
    sem_destroy(&interrupted);
}

} // namespace cubewright::platform
