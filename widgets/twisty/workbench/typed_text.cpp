#include "twisty/workbench/typed_text.h"

#include "twisty/state/notation.h"

#include <algorithm>
#include <string>

namespace cubewright {
namespace {

using Spans = std::vector<TypedText::Span>;

/// Where the stickers are, if it is a state.
Spans lettersIn(const QString& text) {
    Spans letters;
    for (int offset = 0; offset < text.size(); ++offset) {
        if (text[offset].isLowSurrogate() && !letters.empty())
            ++letters.back().length;
        else if (!text[offset].isSpace() && text[offset].category() != QChar::Other_Format)
            letters.push_back({offset, 1});
    }
    return letters;
}

/// U R F D L B spell both. But so many moves do not come without a prime or a 2, and a state has all its colours.
bool isMeantAsState(const QString& text, const Spans& letters) {
    if (letters.size() < twisty::faceletCount / 2 || letters.size() > 2 * twisty::faceletCount)
        return false;
    QString kinds;
    for (const TypedText::Span letter : letters) {
        const QChar character = text[letter.offset].toUpper();
        if (!character.isLetter())
            return false;
        if (!kinds.contains(character))
            kinds += character;
    }
    const bool isSpacedOut = text.simplified().count(u' ') + 1 == std::ssize(letters);
    return kinds.size() >= twisty::faceCount - 1 && (!isSpacedOut || letters.size() >= twisty::faceletCount - 9);
}

twisty::Facelets inOwnColours(twisty::Facelets state, const QString& text, const Spans& letters,
                              const ColourScheme& scheme) {
    std::array<twisty::Face, twisty::faceCount> colours{};
    for (const twisty::Face side : twisty::allFaces) {
        const QString letter = text.mid(letters[centreOf(side)].offset, 1).toUpper();
        const auto colour =
            std::ranges::find(twisty::allFaces, letter, [&](twisty::Face face) { return scheme.letter(face); });
        if (colour == twisty::allFaces.end())
            return state;
        colours[indexOf(side)] = *colour;
    }
    for (twisty::Face& sticker : state)
        sticker = colours[indexOf(sticker)];
    return state;
}

} // namespace

TypedText readTyped(const QString& text, const ColourScheme& scheme) {
    const std::string bytes = text.toStdString();
    const Spans letters = lettersIn(text);
    TypedText typed;
    if (const auto state = twisty::parseFacelets(bytes)) {
        typed.state = letters.size() == twisty::faceletCount ? inOwnColours(*state, text, letters, scheme) : *state;
        if (const auto cubies = cubiesOf(*state); !cubies)
            typed.error = cubies.error();
    } else if (isMeantAsState(text, letters)) {
        typed.error = state.error();
    } else if (const auto turns = twisty::parseTurns(bytes)) {
        typed.turns = *turns;
    } else {
        typed.error = turns.error();
    }
    if (!typed.error)
        return typed;

    for (const int facelet : typed.error->facelets) {
        if (facelet < std::ssize(letters))
            typed.mistakes.push_back(letters[facelet]);
    }
    if (typed.mistakes.empty() && typed.error->length > 0)
        typed.mistakes.push_back({static_cast<int>(typed.error->offset), static_cast<int>(typed.error->length)});
    return typed;
}

} // namespace cubewright
