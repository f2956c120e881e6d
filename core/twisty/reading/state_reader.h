#pragma once

#include "twisty/reading/stickers.h"
#include "twisty/state/facelets.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace cubewright::twisty {

struct TypedState {
    /// Lettered by the centres. It may have faulty pieces, so that they can be put right.
    std::optional<Facelets> facelets;
    std::optional<Error> error;
    std::vector<TextSpan> places;           ///< of each facelet in the text, if that is known
    std::array<QString, faceCount> centres; ///< their colours as they were typed, case-folded
};

TypedState stateOf(const TypedStickers& stickers, const QString& text);

/// 54 stickers of any six kinds, as letters or words: face by face, with or without labels, or as a net. Or the 20
/// pieces in Reid's notation.
Result<Cubies, Error> parseState(std::string_view text);

} // namespace cubewright::twisty
