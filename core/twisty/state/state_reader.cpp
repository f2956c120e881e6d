#include "twisty/state/facelets.h"
#include "twisty/state/painting.h"
#include "twisty/state/typed_text.h"

#include <algorithm>

namespace cubewright::twisty {
namespace {

struct Sticker {
    char32_t letter = 0;
    qsizetype from = 0;
    qsizetype to = 0;
};

} // namespace

Result<Facelets, Error> parseFacelets(std::string_view utf8) {
    using enum Error::Cause;
    const QString text = typedText(utf8);
    std::array<Sticker, faceletCount + 1> stickers;
    int count = 0;
    for (qsizetype next = 0; next < text.size();) {
        const qsizetype from = next++;
        // Coloured squares serve as letters too, and most of them take two units.
        const char32_t letter = text[from].isHighSurrogate() ? QChar::surrogateToUcs4(text[from], text[next++])
                                                             : char32_t{text[from].unicode()};
        if (isBlank(letter) || QChar::isMark(letter))
            continue;
        if (QChar::isPunct(letter))
            return errorIn(text, from, next, UnknownColour);
        if (count <= faceletCount)
            stickers[count] = {QChar::toCaseFolded(letter), from, next};
        ++count;
    }
    const auto errorAt = [&](int facelet, Error::Cause cause, std::vector<int> facelets) {
        Error error = errorIn(text, stickers[facelet].from, stickers[facelet].to, cause);
        error.facelets = std::move(facelets);
        return error;
    };
    if (count < faceletCount)
        return Error{.cause = TooFewStickers, .count = count};
    if (count > faceletCount) {
        Error error = errorIn(text, stickers.back().from, text.size(), TooManyStickers);
        error.count = count;
        return error;
    }

    const auto centreLike = [&](int facelet) {
        return std::ranges::find(allFaces, stickers[facelet].letter,
                                 [&](Face face) { return stickers[centreOf(face)].letter; });
    };
    for (const Face face : allFaces) {
        if (const Face first = *centreLike(centreOf(face)); first != face)
            return errorAt(centreOf(face), RepeatedCentre, {centreOf(first), centreOf(face)});
    }
    Facelets facelets{};
    for (int facelet = 0; facelet < faceletCount; ++facelet) {
        const auto centre = centreLike(facelet);
        if (centre == allFaces.end())
            return errorAt(facelet, UnknownColour, {facelet});
        facelets[facelet] = *centre;
    }

    const Painting painting = paintingOf(facelets);
    if (std::ranges::max(colourCounts(painting)) == 9)
        return facelets;
    const Error fault = faultOf(painting).value();
    const auto suspect = std::ranges::find(fault.facelets, fault.colours[0], [&](int at) { return facelets[at]; });
    Error error =
        errorAt(suspect == fault.facelets.end() ? centreOf(fault.colours[0]) : *suspect, ColourCount, fault.facelets);
    error.count = fault.count;
    error.colours = fault.colours;
    return error;
}

Result<Cubies, Error> parseState(std::string_view text) {
    const auto facelets = parseFacelets(text);
    if (!facelets)
        return facelets.error();
    return cubiesOf(*facelets);
}

} // namespace cubewright::twisty
