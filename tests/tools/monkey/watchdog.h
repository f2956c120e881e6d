#pragma once

#include <atomic>
#include <chrono>
#include <thread>

namespace cubewright::monkey {

/// Aborts the thread that made it, so that its stack is shown, once that thread has not fed it for three minutes.
class Watchdog {
public:
    using Seconds = std::chrono::duration<double>;

    Watchdog();

    /// Returns the processor time that this thread has used since the last call, which other programs do not stretch.
    Seconds feed();

private:
    std::atomic<int> m_hungrySeconds = 0;
    Seconds m_usedBefore;
    std::jthread m_thread;
};

} // namespace cubewright::monkey
