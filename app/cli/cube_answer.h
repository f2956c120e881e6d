#pragma once

#include "command.h"
#include "twisty/state/solution.h"

namespace cubewright::cli {

Json solutionJson(const twisty::Cubies& start, const twisty::Solution& solution, bool withSteps);
/// The moves, a line about them, and a table of the stages.
QString solutionText(const twisty::Cubies& start, const twisty::Solution& solution, bool withSteps);
/// One line, for a batch.
QString solutionLine(const twisty::Solution& solution);

} // namespace cubewright::cli
