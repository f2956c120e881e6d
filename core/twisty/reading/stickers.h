#pragma once

#include "base/support/result.h"
#include "twisty/reading/text_span.h"
#include "twisty/state/error.h"

#include <QString>

#include <optional>
#include <vector>

namespace cubewright::twisty {

struct TypedSticker {
    QString colour; ///< a letter, a sign or a word, case-folded
    TextSpan span;
    int line = 0;
    int column = 0; ///< as it shows in a terminal
};

struct FaceLabel {
    Face face = Face::U;
    TextSpan span;
    std::size_t firstSticker = 0;
};

/// A text taken for a state, before it is known whether it is one.
struct TypedStickers {
    enum class Spelling : std::uint8_t { Letters, Words, Pieces };

    std::vector<TypedSticker> list; ///< in the order of the text, but for `Pieces` in that of the facelets
    std::vector<FaceLabel> labels;
    Spelling spelling = Spelling::Letters;
    std::size_t wordCount = 0;
    std::size_t longestRun = 0; ///< of stickers with nothing between them
};

/// Leaves out comments, separators, frames, quotes, numbers and labels. A prime or a question mark is an error.
Result<TypedStickers, Error> stickersIn(const QString& text);

} // namespace cubewright::twisty
