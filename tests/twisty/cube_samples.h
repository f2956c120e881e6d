#pragma once

#include "twisty/state/facelets.h"

#include <string_view>

namespace cubewright::testing {

// Inside a RapidCheck property.
cube::Moves anyMoves();
cube::Turns anyTurns();
cube::Cubies anyState();

/// The solved cube after these turns.
cube::Cubies scrambled(std::string_view turns);

} // namespace cubewright::testing
