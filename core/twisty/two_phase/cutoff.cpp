#include "twisty/two_phase/cutoff.h"

#include <algorithm>
#include <mutex>
#include <vector>

namespace cubewright::twisty {

Clock::time_point deadlineAfter(std::optional<std::chrono::milliseconds> timeout) {
    constexpr std::chrono::milliseconds century = std::chrono::years(100); // much more would overflow the clock
    return Clock::now() + std::min(timeout.value_or(century), century);
}

void Cutoff::look() {
    m_reached = m_reached || m_stop.stop_requested() || Clock::now() >= m_deadline ||
                (m_lowestSuccess && *m_lowestSuccess < m_task);
}

std::optional<Moves> Cutoff::firstInOrder(std::size_t tasks, const Job& job, const Task& task) {
    std::mutex mutex;
    std::atomic<std::size_t> lowestSuccess = tasks;
    std::optional<Moves> first;
    std::vector<bool> finished(tasks);
    parallelFor(tasks, job, [&](std::size_t index) {
        Cutoff own(m_stop, m_deadline);
        own.m_lowestSuccess = &lowestSuccess;
        own.m_task = index;
        if (own.visit())
            return;
        std::optional<Moves> moves = task(index, own);
        const std::scoped_lock lock(mutex);
        m_nodes += own.m_nodes;
        finished[index] = !own.m_reached;
        if (moves && index < lowestSuccess) {
            lowestSuccess = index;
            first = std::move(moves);
        }
    });
    finished.resize(std::min(lowestSuccess + 1, tasks)); // those after the success do not matter
    m_reached = m_reached || std::find(finished.begin(), finished.end(), false) != finished.end();
    return first;
}

} // namespace cubewright::twisty
