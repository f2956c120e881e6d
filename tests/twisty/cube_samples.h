#pragma once

#include "twisty/state/facelets.h"
#include "twisty/state/solution.h"

#include <string_view>

namespace cubewright::testing {

// Not the packing solver's.
using twisty::Solution;

// Inside a RapidCheck property.
twisty::Moves anyMoves();
twisty::Turns anyTurns();
twisty::Cubies anyState();

/// The solved cube after these turns.
twisty::Cubies scrambled(std::string_view turns);

} // namespace cubewright::testing
