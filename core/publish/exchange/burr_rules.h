#pragma once

#include "publish/exchange/burr_puzzle.h"

// Whether the rules that only BurrTools has make a difference. The shapes must be within a deck's limits.

namespace cubewright {

/// Whether the piece could lie somewhere in the problem's target, but for its colours.
bool coloursRestrict(const BurrPuzzle& puzzle, const BurrProblem& problem, const BurrShape& piece);
/// Whether some choice of pieces has the volume to fill the target, and leaves more holes than the problem allows.
bool holeLimitBinds(const BurrPuzzle& puzzle, const BurrProblem& problem);

} // namespace cubewright
