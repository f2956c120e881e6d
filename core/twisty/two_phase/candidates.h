#pragma once

#include "twisty/state/cubies.h"
#include "twisty/two_phase/cutoff.h"
#include "twisty/two_phase/move_mask.h"
#include "twisty/two_phase/phase1_table.h"

#include <functional>

namespace cubewright::twisty {

/// A solution of phase 1. The whole solution will be `opening`, then phase 2, then `ending`.
///
/// The ending is chosen first and put before the scramble ("pre-moves"), which lets a solution finish with moves that
/// phase 2 lacks. That gives more candidates of each length, and short ones are much the likeliest to succeed.
///
/// Both parts meet phase 2 with a clockwise turn of R, F, L or B. Anticlockwise would serve as well, and is left
/// to phase 2 to try.
struct Candidate {
    Moves opening;
    Moves endingBackwards;
    Cubies start; ///< the ending, and then the scramble
};

/// The candidates of one shape.
struct CandidateShape {
    int openingLength = 0;
    int endingLength = 0;
    MoveMask firstChoices = MoveMask::all(); ///< of the ending if there is one, else of the opening
};

/// Calls `take` for each candidate, in an order that does not depend on the table, while it returns true.
/// Returns false if it was ended early, by `take` or by the cutoff.
bool forEachCandidate(const Cubies& state, const CandidateShape& shape, const Phase1Table& table, Cutoff& cutoff,
                      const std::function<bool(const Candidate&)>& take);

} // namespace cubewright::twisty
