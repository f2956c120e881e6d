#pragma once

#include "twisty/state/solver.h"

#include <memory>

namespace cubewright::cube {

std::unique_ptr<Solver> makeLayerByLayerSolver();
std::unique_ptr<Solver> makeCfopSolver();

} // namespace cubewright::cube
