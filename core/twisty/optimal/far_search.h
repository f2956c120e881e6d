#pragma once

#include "twisty/optimal/far_filters.h"
#include "twisty/optimal/fine_coset.h"
#include "twisty/state/cubies.h"
#include "twisty/two_phase/cutoff.h"
#include "twisty/two_phase/exact_search.h"
#include "twisty/two_phase/phase1_table.h"

#include <optional>
#include <vector>

namespace cubewright::twisty {

/// Finds what `ExactSearch` finds, many times faster beyond 13 moves, and hands over to it for the last few.
///
/// It tests each state's inverse too. The last move of the inverse's solution is the next move of the state's, so
/// the axes that the inverse rules out need not be tried at all.
class FarSearch {
public:
    FarSearch(const Cubies& state, const Phase1Table& table, const FarFilters& filters);

    std::optional<Moves> find(int length, const Moves& prefix, Cutoff& cutoff) const;

private:
    class Walk;

    Cubies m_state;
    const Phase1Table& m_table;
    const FarFilters& m_filters;
    ExactSearch m_nearSearch;
    std::vector<FineCosetJump> m_byInverse; ///< for each axis
};

} // namespace cubewright::twisty
