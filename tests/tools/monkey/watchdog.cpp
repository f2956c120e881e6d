#include "watchdog.h"

#include <csignal>
#include <cstdio>
#include <ctime>
#include <utility>

#include <pthread.h>

namespace cubewright::monkey {
namespace {

constexpr int mostHungrySeconds = 180; // a busy machine stretches a second to many

Watchdog::Seconds usedByThisThread() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

} // namespace

Watchdog::Watchdog()
    : m_usedBefore(usedByThisThread()), m_thread([this, watched = pthread_self()](const std::stop_token& stop) {
          while (!stop.stop_requested()) {
              std::this_thread::sleep_for(std::chrono::seconds(1));
              if (++m_hungrySeconds == mostHungrySeconds) {
                  std::fprintf(stderr, "Frozen: the window has taken no input for %d seconds.\n", mostHungrySeconds);
                  pthread_kill(watched, SIGABRT);
              }
          }
      }) {}

Watchdog::Seconds Watchdog::feed() {
    m_hungrySeconds = 0;
    const Seconds used = usedByThisThread();
    return used - std::exchange(m_usedBefore, used);
}

} // namespace cubewright::monkey
