#pragma once

#include "twisty/state/solver.h"

#include <memory>

namespace cubewright::twisty {

std::unique_ptr<Solver> makeLayerByLayerSolver();
std::unique_ptr<Solver> makeCfopSolver();

} // namespace cubewright::twisty
