#pragma once

#include "puzzle/packing/puzzle.h"

namespace cubewright {

/// Sorts the parts so that each can be lowered straight down past those before it, lowest first where there is a
/// choice. Returns false, and leaves them as they were, if there is no such order.
bool sortIntoBuildOrder(Solution& solution);

/// Whether some flat cut between two layers, rows or columns has parts on both sides and passes through none.
bool fallsApart(const Solution& solution);

} // namespace cubewright
