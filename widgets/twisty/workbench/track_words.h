#pragma once

#include "twisty/workbench/track.h"

#include <QString>

namespace cubewright {

/// "Solution: 19 moves"
QString titleOf(const Track& track);
/// Who found a solution and how fast, or a scramble's seed. May be empty.
QString originOf(const Track& track);
/// The stage's name and its case.
QString titleOf(const Section& section);

} // namespace cubewright
