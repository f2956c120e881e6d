#include "puzzle/packing/solution_stream.h"

#include <algorithm>

namespace cubewright {

void SolutionStream::add(std::size_t unit, std::vector<Solution> solutions) {
    constexpr std::size_t mostHeld = 4096;
    std::unique_lock lock(m_mutex);
    const auto isDue = [&] { return unit == m_current || !m_ordered || !m_open; };
    m_advanced.wait(lock, [&] { return isDue() || m_heldSolutions < mostHeld; });
    if (isDue()) {
        deliver(solutions);
        return;
    }
    m_heldSolutions += solutions.size();
    std::ranges::move(solutions, std::back_inserter(m_held[unit].solutions));
}

void SolutionStream::finish(std::size_t unit) {
    if (!m_open)
        return;
    const std::scoped_lock lock(m_mutex);
    if (unit != m_current) {
        m_held[unit].finished = true;
        return;
    }
    while (auto next = m_held.extract(++m_current)) {
        m_heldSolutions -= next.mapped().solutions.size();
        deliver(next.mapped().solutions);
        if (!next.mapped().finished)
            break;
    }
    m_advanced.notify_all();
}

void SolutionStream::stopOrdering() {
    const std::scoped_lock lock(m_mutex);
    m_ordered = false;
    m_advanced.notify_all();
    for (auto& [unit, held] : m_held)
        deliver(held.solutions);
    m_held.clear();
}

void SolutionStream::deliver(std::vector<Solution>& solutions) {
    for (Solution& solution : solutions) {
        if (m_open && !m_sink(std::move(solution))) {
            m_open = false;
            m_advanced.notify_all();
        }
    }
}

} // namespace cubewright
