#pragma once

#include "twisty/state/solver.h"

#include <memory>

namespace cubewright::twisty {

extern const SolverKind kociembaSolver;

/// Kociemba's two-phase solver. Its moves depend on the request alone: never on the tables or the threads.
std::unique_ptr<Solver> makeTwoPhaseSolver();

} // namespace cubewright::twisty
