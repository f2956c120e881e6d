#pragma once

#include "twisty/reading/stickers.h"
#include "twisty/state/facelets.h"

#include <array>
#include <optional>

namespace cubewright::twisty {

/// For each facelet, the index of its sticker in the text.
using Layout = std::array<std::size_t, faceletCount>;

/// From the labels, or from the shape of a net; else U R F D L B. There must be labels, or 54 stickers.
Result<Layout, Error> layoutOf(const TypedStickers& stickers, const QString& text);
/// Whether the rows are those of a net or the faces have labels, so that the order is not in doubt.
bool showsItsLayout(const TypedStickers& stickers);
/// `FaceOrder` or `RowOrder`, if the 54 stickers make a cube in another order than U R F D L B.
std::optional<Error> otherOrderOf(const TypedStickers& stickers);

} // namespace cubewright::twisty
