#pragma once

#include "deck/task_solver.h"
#include "viewport/scene.h"

namespace cubewright {

/// The first `placed` pieces of a solution on their footprint, numbered in build order.
Scene solutionScene(const DeckIndex& index, const Target& target, const Assembly& solution, int placed);
/// The target in grey, with the cubes that no piece can cover in red.
Scene unsolvableScene(const Target& target, const NoSolution& reason);

} // namespace cubewright
