#include "deck/pieces/piece_words.h"

#include "base/controls/icons.h"
#include "base/support/clipped_text.h"
#include "base/translation/language.h"
#include "deck/model/built_in_names.h"

namespace cubewright {
namespace {

QString shortened(const QString& name) {
    constexpr int longest = 40;
    return abridged(name, longest);
}

} // namespace

QIcon PieceStatus::icon() const {
    if (kind == Kind::Unique || kind == Kind::Twin)
        return studioIcon(kind == Kind::Twin ? "mirror" : "checked");
    return colourIcon(kind == Kind::Draft ? QStringLiteral("severity-error") : QStringLiteral("severity-warning"));
}

QString PieceWords::labelOf(const Piece& piece) {
    const QString name = shownName(piece).simplified();
    return shortened(name.isEmpty() ? textOf(piece.id).simplified() : name);
}

PieceStatus PieceWords::statusOf(const Deck& deck, std::size_t piece, const PieceFacts& facts) {
    const auto named = [&](const std::vector<std::size_t>& pieces) {
        QStringList names;
        for (const std::size_t other : pieces)
            names.append(tr("“%1”").arg(labelOf(deck.pieces[other])));
        return shortList(names);
    };
    if (facts.parts == 0)
        return {PieceStatus::Kind::Draft,
                tr("This piece has no cubes. It is a draft, and is not dealt, until you add one.")};
    if (facts.parts > 1)
        return {PieceStatus::Kind::Draft, tr("This piece is in %Ln part(s). It is a draft, and is not dealt, "
                                             "until the red cubes join the rest face to face.",
                                             nullptr, facts.parts)};
    if (deck.pieces[piece].draft)
        return {
            PieceStatus::Kind::Draft,
            tr("The file marks this piece as a draft, so it is not dealt. Turn it or change its cubes to finish it.")};
    if (!facts.sameShape.empty())
        return {PieceStatus::Kind::Repeated, tr("This piece has the same shape as %1.").arg(named(facts.sameShape))};
    if (!facts.twins.empty())
        return {PieceStatus::Kind::Twin,
                tr("This piece is the mirror twin of %1: no turn makes one into the other.").arg(named(facts.twins))};
    if (facts.isChiral)
        return {.sentence =
                    tr("No other piece has this shape. Its mirror image is another shape, which the deck lacks.")};
    return {.sentence = tr("No other piece has this shape. It is its own mirror image.")};
}

QString PieceWords::shortList(const QStringList& names) {
    QStringList items = names.mid(0, mostNamed);
    for (QString& item : items)
        item = shortened(item);
    if (names.size() > mostNamed)
        //: Ends a list of pieces.
        items.append(tr("%Ln more", nullptr, static_cast<int>(names.size()) - mostNamed));
    return QLocale().createSeparatedList(items);
}

} // namespace cubewright
