#pragma once

#include "twisty/optimal/far_filters.h"
#include "twisty/optimal/fine_coset.h"
#include "twisty/two_phase/phase1_table.h"
#include "twisty/two_phase/symmetry.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cubewright::twisty {

/// A state, or its inverse, with each axis upright.
struct Sighting {
    std::array<FineCoset, axisCount> cosets;
    AxisSet lastAxes;         ///< those that the last move of its solution may turn about
    std::uint32_t source = 0; ///< the caller's, to tell which have passed
};

/// Makes the tests of `ExactSearch` on hundreds of states at a time. A look-up waits for memory ten times as long
/// alone as in such a batch.
class BatchSieve {
public:
    BatchSieve(const Phase1Table& table, const FarFilters& filters) : m_table(table), m_filters(filters) {}

    /// Drops the states that cannot be solved in `moves`, and narrows the last axes of the rest. Keeps their order.
    void sift(std::vector<Sighting>& states, int moves);

private:
    struct Question {
        std::size_t entry = 0;
        std::uint32_t state = 0;
        std::uint32_t axis = 0;
    };

    /// Leaves the questions whose answer may be yes: is this axis of this state within `bound` moves of its goal?
    void keepWithin(int bound, const std::vector<Sighting>& states);

    const Phase1Table& m_table;
    const FarFilters& m_filters;
    std::vector<Question> m_questions;
};

} // namespace cubewright::twisty
