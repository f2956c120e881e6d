#pragma once

#include "twisty/state/solver.h"

#include <memory>

namespace cubewright::twisty {

/// A two-phase solver that turns only these faces, and proves it when they cannot reach a state.
std::unique_ptr<Solver> makeRestrictedSolver(FaceSet faces);

} // namespace cubewright::twisty
