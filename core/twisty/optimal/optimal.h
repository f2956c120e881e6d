#pragma once

#include "twisty/state/solver.h"

#include <memory>

namespace cubewright::twisty {

extern const SolverKind optimalSolver;

/// Finds a shortest solution. When it is stopped or out of time, it gives the two-phase answer and the proven bound.
/// Only `solve` can tell whether a state needs the big tables. It builds them then, with its clock held.
std::unique_ptr<Solver> makeOptimalSolver();

} // namespace cubewright::twisty
