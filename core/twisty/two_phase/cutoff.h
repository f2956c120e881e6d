#pragma once

#include "base/support/job.h"
#include "twisty/state/move.h"

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <utility>

namespace cubewright::twisty {

using Clock = std::chrono::steady_clock;

/// Without a timeout, one that never comes.
Clock::time_point deadlineAfter(std::optional<std::chrono::milliseconds> timeout);

/// Counts the nodes of a search on one thread, and tells it when to give up.
class Cutoff {
public:
    using Task = std::function<std::optional<Moves>(std::size_t index, Cutoff& cutoff)>;

    Cutoff(std::stop_token stop, Clock::time_point deadline) : m_stop(std::move(stop)), m_deadline(deadline) {}

    /// Call it at every node. It looks at the clock only now and then.
    bool visit() {
        if (m_nodes++ % nodesBetweenLooks == 0)
            look();
        return m_reached;
    }
    bool reached() const { return m_reached; }
    std::uint64_t nodes() const { return m_nodes; }
    void postpone(Clock::duration by) { m_deadline += by; }

    /// The moves of the lowest task that finds any, so the same on any number of threads. Each task has its own
    /// cutoff, which is also reached once a lower task has succeeded.
    std::optional<Moves> firstInOrder(std::size_t tasks, const Job& job, const Task& task);

private:
    static constexpr std::uint64_t nodesBetweenLooks = 1024;

    void look();

    std::stop_token m_stop;
    Clock::time_point m_deadline;
    const std::atomic<std::size_t>* m_lowestSuccess = nullptr;
    std::size_t m_task = 0;
    std::uint64_t m_nodes = 0;
    bool m_reached = false;
};

} // namespace cubewright::twisty
