#pragma once

#include "puzzle/packing/puzzle.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>

namespace cubewright {

/// Takes a solution, and says whether it wants another. Never called from two threads at once.
using SolutionSink = std::function<bool(Solution)>;

/// Passes on the solutions of numbered units of work in the order of those numbers, so that a list of solutions
/// does not depend on the threads. A thread that runs too far ahead waits, which bounds the memory.
class SolutionStream {
public:
    explicit SolutionStream(const SolutionSink& sink) : m_sink(sink), m_open(static_cast<bool>(sink)) {}

    bool isOpen() const { return m_open; }
    void add(std::size_t unit, std::vector<Solution> solutions);
    void finish(std::size_t unit);
    /// For a search that is cut short: passes on what is held, and from now on holds nothing back.
    void stopOrdering();

private:
    struct Held {
        std::vector<Solution> solutions;
        bool finished = false;
    };

    void deliver(std::vector<Solution>& solutions);

    const SolutionSink& m_sink;
    std::atomic<bool> m_open;
    std::mutex m_mutex;
    std::condition_variable m_advanced;
    bool m_ordered = true;
    std::size_t m_current = 0;
    std::map<std::size_t, Held> m_held;
    std::size_t m_heldSolutions = 0;
};

} // namespace cubewright
