#pragma once

#include "twisty/state/facelets.h"

#include <array>
#include <optional>

namespace cubewright::twisty {

/// A net that is being painted from a real cube. Its centres are at home, and always painted.
using Painting = std::array<std::optional<Face>, faceletCount>;

/// Only the centres.
Painting blankPainting();
Painting paintingOf(const Facelets& facelets);
std::array<int, faceCount> colourCounts(const Painting& painting);

/// Adds the stickers that have only one possible colour, down to the last twist, flip and swap. A painting with a
/// fault comes back as it is.
Painting withForcedStickers(const Painting& painting);
/// What is wrong already, whatever the blank stickers will be.
std::optional<Error> faultOf(const Painting& painting);
/// The fault, or `TooFewStickers` while some are blank.
Result<Cubies, Error> cubiesOf(const Painting& painting);

} // namespace cubewright::twisty
