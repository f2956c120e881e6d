#pragma once

#include "puzzle/geometry/isometry.h"

namespace cubewright {

/// In a deck y points up. Slicers, and the layers of BurrTools, have z up. These are rotations, so nothing is mirrored.
inline constexpr Isometry toZUp = quarterTurns[0];
inline constexpr Isometry fromZUp = toZUp * toZUp * toZUp;

} // namespace cubewright
