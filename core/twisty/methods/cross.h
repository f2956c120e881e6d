#pragma once

#include "twisty/state/cubies.h"

namespace cubewright::twisty {

/// A shortest way to the cross on the bottom face: at most 8 moves.
Moves shortestCross(const Cubies& state);

} // namespace cubewright::twisty
