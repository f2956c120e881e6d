#pragma once

#include "twisty/state/solver.h"

#include <memory>

namespace cubewright::twisty {

extern const SolverKind layerByLayerSolver;
extern const SolverKind cfopSolver;

std::unique_ptr<Solver> makeLayerByLayerSolver();
std::unique_ptr<Solver> makeCfopSolver();

} // namespace cubewright::twisty
