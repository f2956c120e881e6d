#pragma once

#include "twisty/state/solver.h"

#include <memory>
#include <string>

namespace cubewright::twisty {

extern const SolverKind learnedSolver;

/// `modelPath` is an ONNX file as docs/model-card.md describes it, or empty for the built-in one. The solver fails
/// with `NoRuntime` or `BadModel`, and leaves the fall-back to its caller.
std::unique_ptr<Solver> makeLearnedSolver(std::string modelPath = {});

} // namespace cubewright::twisty
