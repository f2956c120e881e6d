#include "twisty/reading/cube_text.h"

#include "twisty/reading/face_orders.h"
#include "twisty/reading/scramble_reader.h"

#include <QSet>

#include <algorithm>

namespace cubewright::twisty {
namespace {

/// So many moves do not come without a prime or a 2, and a state has all its colours.
bool isMeantAsState(const TypedStickers& stickers, std::size_t shortestState) {
    if (stickers.spelling != TypedStickers::Spelling::Letters || showsItsLayout(stickers))
        return true;
    const std::size_t count = stickers.list.size();
    QSet<QString> kinds;
    std::size_t digits = 0;
    for (const TypedSticker& sticker : stickers.list) {
        kinds.insert(sticker.colour);
        digits += sticker.colour[0].isDigit() ? 1 : 0;
    }
    if (count > std::size_t{2} * faceletCount || kinds.size() > faceCount + 3)
        return false;
    // One digit among the letters is a slip.
    if (digits > count / (faceletCount / 2) && (digits < count || count < faceletCount / 2))
        return false;
    const std::size_t fewest = stickers.longestRun > 1 ? faceletCount / 2 : faceletCount - 9;
    return stickers.longestRun >= shortestState || (kinds.size() >= faceCount - 1 && count >= fewest);
}

} // namespace

CubeText readCubeText(const QString& text, std::size_t shortestState) {
    if (const auto stickers = stickersIn(text)) {
        TypedState state = stateOf(*stickers, text);
        if (state.facelets || isMeantAsState(*stickers, shortestState))
            return state;
    }
    return parseScramble(text);
}

} // namespace cubewright::twisty
