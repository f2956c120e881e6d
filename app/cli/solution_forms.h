#pragma once

#include "command.h"
#include "deck/model/task_solver.h"

namespace cubewright::cli {

Json assemblyJson(const Assembly& assembly);
/// The layers side by side, lowest first, with each cube as its piece's number, and below them the pieces' ids.
QString drawingOf(const Assembly& assembly);

} // namespace cubewright::cli
