#include "twisty/reading/state_reader.h"

#include "twisty/reading/face_orders.h"
#include "twisty/state/painting.h"
#include "twisty/state/typed_text.h"

#include <algorithm>

namespace cubewright::twisty {
namespace {

std::optional<Error> wrongCount(const TypedStickers& stickers, const QString& text) {
    const int count = static_cast<int>(stickers.list.size());
    if (count < faceletCount)
        return Error{.cause = Error::Cause::TooFewStickers, .count = count};
    if (count == faceletCount)
        return std::nullopt;
    Error error = errorIn(text, stickers.list[faceletCount].span.from, stickers.list.back().span.to,
                          Error::Cause::TooManyStickers);
    error.count = count;
    return error;
}

/// It checks the colours, but no pieces.
Result<Facelets, Error> faceletsWith(const TypedStickers& stickers, const Layout& layout, const QString& text) {
    using enum Error::Cause;
    const auto stickerAt = [&](int facelet) -> const TypedSticker& { return stickers.list[layout[facelet]]; };
    const auto errorAt = [&](int facelet, Error::Cause cause, std::vector<int> facelets) {
        Error error = errorIn(text, stickerAt(facelet).span.from, stickerAt(facelet).span.to, cause);
        error.facelets = std::move(facelets);
        return error;
    };
    const auto centreLike = [&](int facelet) {
        return std::ranges::find_if(
            allFaces, [&](Face face) { return stickerAt(centreOf(face)).colour == stickerAt(facelet).colour; });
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

} // namespace

TypedState stateOf(const TypedStickers& stickers, const QString& text) {
    if (const auto error = stickers.labels.empty() ? wrongCount(stickers, text) : std::nullopt)
        return {.error = error};
    const auto layout = layoutOf(stickers, text);
    if (!layout)
        return {.error = layout.error()};

    TypedState state;
    for (const std::size_t index : *layout)
        state.places.push_back(stickers.list[index].span);
    for (const Face face : allFaces)
        state.centres[indexOf(face)] = stickers.list[(*layout)[centreOf(face)]].colour;
    const auto facelets = faceletsWith(stickers, *layout, text);
    const auto cubies = facelets ? cubiesOf(*facelets) : facelets.error();
    if (facelets)
        state.facelets = *facelets;
    if (cubies)
        return state;
    state.error = cubies.error();
    const bool hasEveryPiece = state.error->cause >= Error::Cause::TwistedCorner;
    if (const auto order = hasEveryPiece || showsItsLayout(stickers) ? std::nullopt : otherOrderOf(stickers))
        return {.error = order};
    return state;
}

Result<Cubies, Error> parseState(std::string_view utf8) {
    const QString text = typedText(utf8);
    const auto stickers = stickersIn(text);
    if (!stickers)
        return stickers.error();
    const TypedState state = stateOf(*stickers, text);
    return state.error ? *state.error : cubiesOf(*state.facelets);
}

} // namespace cubewright::twisty
