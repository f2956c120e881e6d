#include "twisty/optimal/batch_sieve.h"

namespace cubewright::twisty {

void BatchSieve::sift(std::vector<Sighting>& states, int moves) {
    if (moves - 1 > m_filters.depth())
        return;

    m_questions.resize(states.size() * axisCount);
    std::size_t asked = 0;
    for (std::uint32_t state = 0; state < states.size(); ++state) {
        for (std::uint32_t axis = 0; axis < axisCount; ++axis) {
            m_questions[asked] = {.state = state, .axis = axis};
            asked += states[state].lastAxes[axis] ? 1 : 0;
        }
        states[state].lastAxes.reset();
    }
    m_questions.resize(asked);
    keepWithin(moves - 1, states);
    for (const Question& question : m_questions)
        states[question.state].lastAxes[question.axis] = true;
    std::erase_if(states, [](const Sighting& state) { return state.lastAxes.none(); });

    // An axis at a time, since most states fail on the first or second.
    for (std::uint32_t axis = 0; axis < axisCount && moves <= m_filters.depth(); ++axis) {
        m_questions.resize(states.size());
        for (std::uint32_t state = 0; state < states.size(); ++state)
            m_questions[state] = {.state = state, .axis = axis};
        keepWithin(moves, states);
        for (std::size_t kept = 0; kept < m_questions.size(); ++kept)
            states[kept] = states[m_questions[kept].state];
        states.resize(m_questions.size());
    }
}

void BatchSieve::keepWithin(int bound, const std::vector<Sighting>& states) {
    const auto keep = [&](const auto& entryOf, const auto& prefetch, const auto& passes) {
        for (Question& question : m_questions) {
            question.entry = entryOf(states[question.state].cosets[question.axis]);
            prefetch(question.entry);
        }
        // Without a branch, which would be guessed wrong half the time.
        std::size_t kept = 0;
        for (const Question question : m_questions) {
            m_questions[kept] = question;
            kept += passes(question.entry) ? 1 : 0;
        }
        m_questions.resize(kept);
    };
    const auto keepInFilter = [&](const Table& filter, auto bitOf) {
        keep([&](FineCoset fine) { return bitOf(m_filters.entryOf(fine)); },
             [&](std::size_t bit) { filter.prefetchBit(bit); }, [&](std::size_t bit) { return filter.bit(bit); });
    };

    if (bound == m_filters.depth())
        keepInFilter(m_filters.outer, [](std::size_t entry) { return entry; });
    if (bound == m_filters.depth() - 1)
        keepInFilter(m_filters.inner, [](std::size_t entry) { return entry / FarFilters::innerSharing; });
    // It also catches many that passed the inner filter on a shared bit.
    if (const DistanceTable& distances = m_table.distances; bound < m_filters.depth() && bound <= distances.depth()) {
        keep([&](FineCoset fine) { return m_table.entryOf(fine.coset); },
             [&](std::size_t entry) { distances.prefetch(entry); },
             [&](std::size_t entry) { return distances.atLeast(entry) <= bound; });
    }
}

} // namespace cubewright::twisty
