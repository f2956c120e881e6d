#include "twisty/reading/face_orders.h"

#include "twisty/state/typed_text.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace cubewright::twisty {
namespace {

using FaceList = std::array<Face, faceCount>;
using Colours = std::array<int, faceletCount>;

constexpr FaceList netOrder{Face::U, Face::L, Face::F, Face::R, Face::B, Face::D};
constexpr std::size_t bandStart = 9;

Layout faceByFace(const FaceList& order) {
    Layout layout{};
    for (std::size_t sticker = 0; sticker < layout.size(); ++sticker)
        layout[(indexOf(order[sticker / 9]) * 9) + (sticker % 9)] = sticker;
    return layout;
}

/// `front` counts the faces of the band that lie to the left of the top one.
Layout rowByRow(std::size_t front) {
    Layout layout = faceByFace(netOrder);
    for (std::size_t side = 0; side < 4; ++side) {
        const std::size_t column = (side + front + 3) % 4 * 3;
        for (std::size_t cell = 0; cell < 9; ++cell)
            layout[(indexOf(netOrder[side + 1]) * 9) + cell] = bandStart + (cell / 3 * 12) + column + (cell % 3);
    }
    return layout;
}

Colours coloursOf(const TypedStickers& stickers) {
    QHash<QString, int> numbers;
    Colours colours{};
    for (std::size_t index = 0; index < colours.size(); ++index) {
        const QString& colour = stickers.list[index].colour;
        numbers.insert(colour, colours[index] = numbers.value(colour, static_cast<int>(numbers.size())));
    }
    return colours;
}

std::optional<Cubies> cubeWith(const Colours& colours, const Layout& layout) {
    Facelets facelets{};
    for (std::size_t facelet = 0; facelet < layout.size(); ++facelet) {
        const auto centre = std::ranges::find(allFaces, colours[layout[facelet]],
                                              [&](Face face) { return colours[layout[centreOf(face)]]; });
        if (centre == allFaces.end())
            return std::nullopt;
        facelets[facelet] = *centre;
    }
    // Far quicker than finding out what is wrong, and nearly every wrong order ends here.
    if (std::ranges::any_of(edgeFacelets,
                            [&](const auto& edge) { return axisOf(facelets[edge[0]]) == axisOf(facelets[edge[1]]); }))
        return std::nullopt;
    const auto state = cubiesOf(facelets);
    return state ? std::optional(*state) : std::nullopt;
}

std::vector<int> rowLengths(const TypedStickers& stickers) {
    std::vector<int> rows;
    for (int line = -1; const TypedSticker& sticker : stickers.list) {
        if (std::exchange(line, sticker.line) != sticker.line)
            rows.push_back(0);
        ++rows.back();
    }
    return rows;
}

bool isWideNet(const TypedStickers& stickers) {
    return rowLengths(stickers) == std::vector{3, 3, 3, 12, 12, 12, 3, 3, 3};
}

/// Whether its middle is the top or the front differs from one program to the next.
bool isUprightNet(const TypedStickers& stickers) {
    const std::vector<int> rows = rowLengths(stickers);
    return std::ranges::count(rows, 3) == 9 && std::ranges::search(rows, std::array{3, 9, 9, 9, 3}).size() > 0 &&
           rows.size() == 12;
}

/// The face of the band that starts in the sticker's column.
std::optional<std::size_t> faceInLineWith(const TypedStickers& stickers, std::size_t sticker) {
    for (std::size_t face = 0; face < 4; ++face) {
        if (stickers.list[bandStart + (face * 3)].column == stickers.list[sticker].column)
            return face;
    }
    return std::nullopt;
}

/// Pasting often spoils the indents, so the pieces decide first where the top lies.
Result<Layout, Error> netLayout(const TypedStickers& stickers) {
    const auto top = faceInLineWith(stickers, bandStart - 3);
    const auto bottom = faceInLineWith(stickers, faceletCount - 3);
    const bool hasOtherLabels =
        !stickers.labels.empty() && !std::ranges::equal(stickers.labels, netOrder, {}, &FaceLabel::face);
    if (hasOtherLabels || (top && bottom && top != bottom))
        return Error{.cause = Error::Cause::UnclearNet};
    const Colours colours = coloursOf(stickers);
    const std::size_t shown = top.value_or(1);
    const auto asShown = cubeWith(colours, rowByRow(shown));
    const auto asCross = cubeWith(colours, rowByRow(1));
    // A cross that has lost all its indents looks like a T.
    if (shown == 0 && asShown && asCross && asShown != asCross)
        return Error{.cause = Error::Cause::UnclearNet};
    return rowByRow(asShown || (shown != 0 && !asCross) ? shown : 1);
}

Result<Layout, Error> labelledLayout(const TypedStickers& stickers, const QString& text) {
    using enum Error::Cause;
    const std::vector<FaceLabel>& labels = stickers.labels;
    FaceSet seen{0};
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const FaceLabel& label = labels[index];
        const std::size_t count =
            (index + 1 < labels.size() ? labels[index + 1].firstSticker : stickers.list.size()) - label.firstSticker;
        if (seen.contains(label.face) || count != 9) {
            Error error = errorIn(text, label.span.from, label.span.to, count != 9 ? FaceSize : RepeatedFace);
            error.count = static_cast<int>(count);
            return error;
        }
        seen = seen.with(label.face);
    }
    if (!seen.isAll())
        return Error{.cause = TooFewStickers, .count = static_cast<int>(labels.size()) * 9};
    if (stickers.list.size() > faceletCount)
        return Error{.cause = TooManyStickers, .count = static_cast<int>(stickers.list.size())};
    FaceList order{};
    std::ranges::transform(labels, order.begin(), &FaceLabel::face);
    return faceByFace(order);
}

} // namespace

Result<Layout, Error> layoutOf(const TypedStickers& stickers, const QString& text) {
    if (stickers.spelling == TypedStickers::Spelling::Pieces)
        return faceByFace(allFaces);
    if (isWideNet(stickers))
        return netLayout(stickers);
    if (isUprightNet(stickers))
        return Error{.cause = Error::Cause::UnclearNet};
    return stickers.labels.empty() ? faceByFace(allFaces) : labelledLayout(stickers, text);
}

bool showsItsLayout(const TypedStickers& stickers) {
    return stickers.spelling == TypedStickers::Spelling::Pieces || stickers.labels.size() > 2 || isWideNet(stickers) ||
           isUprightNet(stickers);
}

std::optional<Error> otherOrderOf(const TypedStickers& stickers) {
    const Colours colours = coloursOf(stickers);
    if (cubeWith(colours, rowByRow(1)))
        return Error{.cause = Error::Cause::RowOrder};
    // Several orders may fit, so the commonest comes first.
    FaceList order = netOrder;
    do {
        if (cubeWith(colours, faceByFace(order)))
            return Error{.cause = Error::Cause::FaceOrder, .colours = {order.begin(), order.end()}};
        std::ranges::next_permutation(order);
    } while (order != netOrder);
    return std::nullopt;
}

} // namespace cubewright::twisty
