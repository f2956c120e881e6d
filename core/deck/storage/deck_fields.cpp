#include "deck/storage/deck_fields.h"

#include "deck/storage/deck_file.h"
#include "deck/storage/field_kinds.h"
#include "deck/storage/format_words.h"

namespace cubewright {
namespace {

using Cause = FileError::Cause;

/// `place` gives the member, of an object that may be const.
template <typename Object, typename Kind>
Field<Object> fieldAt(const char* name, auto place, Kind kind) {
    return {
        .name = name,
        .read = [=](Object& object, const Value& value, NearMisses) { std::invoke(place, object) = kind.read(value); },
        .write = [=](const Object& object) { return onOneLine(kind.write(std::invoke(place, object))); },
        .copy = [=](Object& to, const Object& from) { std::invoke(place, to) = std::invoke(place, from); }};
}

template <typename Object, typename Member, typename Kind>
Field<Object> fieldOf(const char* name, Member Object::* member, Kind kind) {
    return fieldAt<Object>(name, member, kind);
}

/// One that says what the file is, and that the reader has checked by then.
Field<Deck> constantField(const char* name, const Json& value) {
    return Field<Deck>{.name = name,
                       .read = [](Deck&, const Value&, NearMisses) {},
                       .write = [text = onOneLine(value)](const Deck&) { return text; },
                       .copy = [](Deck&, const Deck&) {}}
        .required();
}

Field<Deck> printField() {
    return {.name = "print",
            .read =
                [](Deck& deck, const Value& value, NearMisses nearMisses) {
                    deck.print =
                        printFields().read(value.json(), value.field(), {.kind = Place::Kind::Print}, nearMisses);
                },
            .write = [](const Deck& deck) { return '{' + printFields().write(deck.print) + '}'; },
            .copy = [](Deck& to, const Deck& from) { to.print = from.print; }};
}

/// A list of objects, each on a line of its own. Without a `kind` they are the tasks of the place that holds them.
template <typename Object, typename Item>
Field<Object> listField(const char* name, std::vector<Item> Object::* member, const FieldTable<Item>& table,
                        std::optional<Place::Kind> kind) {
    const auto read = [=, &table](Object& object, const Value& value, NearMisses nearMisses) {
        if (kind == Place::Kind::Piece && value.list().size() > limits::pieces)
            throw FileError{.cause = Cause::PiecesLimit, .most = limits::pieces};
        if (!kind && value.list().size() > limits::tasks)
            throw FileError{.cause = Cause::TasksLimit, .most = limits::tasks, .place = value.place()};
        Place place = kind ? Place{.kind = *kind} : value.place();
        for (const Json& item : value.list()) {
            ++(kind ? place.number : place.task);
            (object.*member).push_back(table.read(item, name, place, nearMisses));
        }
    };
    const auto write = [member, &table, indent = kind ? "  " : "    "](const Object& object) {
        std::string text = "[";
        for (const Item& item : object.*member)
            text.append(text.size() == 1 ? "\n  " : ",\n  ").append(indent).append('{' + table.write(item) + '}');
        return text.size() == 1 ? text + ']' : text + '\n' + indent + ']';
    };
    return {.name = name, .read = read, .write = write, .copy = [member](Object& to, const Object& from) {
                to.*member = from.*member;
            }};
}

void refuseRepeatedCube(const Fields& fields, const Cells& sortedCells) {
    if (const auto twice = std::ranges::adjacent_find(sortedCells); twice != sortedCells.end())
        fields.fail({.cause = Cause::RepeatedCube, .text = onOneLine({twice->x, twice->y, twice->z})});
}

void checkPiece(const Piece& piece, Fields& fields) {
    refuseRepeatedCube(fields, sorted(piece.cells));
    if (!piece.draft && (piece.cells.empty() || !isConnected(piece.cells)))
        fields.fail({.cause = piece.cells.empty() ? Cause::NoCubes : Cause::InParts});
}

void checkTarget(const Card& card, Fields& fields) {
    if (card.footprint.has_value() == fields.optional("cells").has_value())
        fields.fail({.cause = card.footprint ? Cause::TwoTargets : Cause::NoTarget});
    std::size_t cubes = card.sculpted.required.size() + card.sculpted.optional.size();
    if (card.footprint) {
        if (const auto optional = fields.optional("optional"); optional && !optional->list().empty())
            fields.fail({.cause = Cause::OptionalWithFootprint});
        cubes = footprintFromRows(*card.footprint).size() * card.height;
    }
    refuseRepeatedCube(fields, card.sculpted.cells());
    if (cubes > limits::cubesInTarget)
        fields.fail({.cause = Cause::TargetCubesLimit, .most = limits::cubesInTarget});
}

void checkTaskSize(const Task& task, Fields& fields) {
    if (task.pieces.size() + task.spare.size() > limits::piecesInTask)
        fields.fail({.cause = Cause::TaskPiecesLimit, .most = limits::piecesInTask});
}

} // namespace

const FieldTable<Deck>& deckFields() {
    using namespace kind;
    static const FieldTable<Deck> table({
        constantField("format", deckFormatName),
        constantField("version", deckFormatVersion),
        fieldOf("title", &Deck::title, Text()),
        fieldOf("players", &Deck::players, Integer{1, limits::players}),
        fieldOf("seed", &Deck::seed, Seed()),
        printField(),
        listField("pieces", &Deck::pieces, pieceFields(), Place::Kind::Piece).required(),
        listField("tiers", &Deck::tiers, tierFields(), Place::Kind::Tier),
        listField("cards", &Deck::cards, cardFields(), Place::Kind::Card),
    });
    return table;
}

const FieldTable<PrintSettings>& printFields() {
    using namespace kind;
    static const FieldTable<PrintSettings> table({
        fieldOf("cell", &PrintSettings::cell, Number{limits::smallestCellMm, limits::largestCellMm}),
        fieldOf("card", &PrintSettings::card, OrNull<Pair<SizeMm, Number>>{{{1, limits::longestCardMm}}}),
        fieldOf("die", &PrintSettings::die, OrNull<Integer>{{2, limits::dieFaces}}),
        fieldOf("theme", &PrintSettings::theme, Choice<CardTheme>{themeNames, Cause::NotATheme})
            .choosingALook(themeNames),
        fieldOf("back", &PrintSettings::back, Choice<BackPattern>{backNames, Cause::NotABack}).choosingALook(backNames),
        fieldOf("language", &PrintSettings::language, Text()),
        fieldOf("logo", &PrintSettings::logo, Png()),
    });
    return table;
}

const FieldTable<Piece>& pieceFields() {
    using namespace kind;
    static const FieldTable<Piece> table(
        {
            fieldOf("id", &Piece::id, Text()).required(),
            fieldOf("name", &Piece::name, Text()),
            fieldOf("color", &Piece::color, Text()),
            fieldOf("stock", &Piece::stock, Integer{0, limits::stock}),
            fieldOf("draft", &Piece::draft, YesOrNo()),
            fieldOf("cells", &Piece::cells, Cubes{limits::cubesInPiece, Cause::PieceCubesLimit}).required(),
        },
        checkPiece);
    return table;
}

const FieldTable<Tier>& tierFields() {
    using namespace kind;
    static const FieldTable<Tier> table({
        fieldOf("id", &Tier::id, Text()).required(),
        fieldOf("name", &Tier::name, Text()),
        fieldOf("pieces", &Tier::pieces, Span(limits::piecesInTask)).required(),
        fieldOf("area", &Tier::area, Span(limits::cubesInTarget)).required(),
        fieldOf("height", &Tier::height, Integer{1, limits::cubesInTarget}),
        fieldOf("board", &Tier::board, Pair<Board, Integer>{{1, limits::cubesInTarget}}),
        fieldOf("copies", &Tier::copies, Integer{1, limits::piecesInTask}),
        fieldOf("solutions", &Tier::solutions, OpenBand<std::uint64_t>()),
        fieldOf("counting", &Tier::counting, Choice<Counting>{countingNames, Cause::NotACounting}),
        fieldOf("effort", &Tier::effort, OrNull<OpenBand<double>>()),
        fieldOf("footprints", &Tier::footprints, ListOf<Rows>()),
        fieldOf("weights", &Tier::weights, Weights()),
        fieldOf("seconds", &Tier::seconds, Integer{1, limits::seconds}),
        fieldOf("rounds", &Tier::rounds, Integer{1, limits::tasks}),
        fieldOf("tasks", &Tier::tasks, Integer{1, limits::tasks}),
        fieldOf("fairness", &Tier::fairness, OrNull<Number>{{1, limits::figure}}).takingNull(),
        fieldOf("color", &Tier::color, Text()),
        fieldOf("back", &Tier::back, Text()),
    });
    return table;
}

const FieldTable<Card>& cardFields() {
    using namespace kind;
    const auto isFlat = [](const Card& card) { return card.footprint.has_value(); };
    const auto isSculpted = [](const Card& card) { return !card.footprint; };
    const auto required = [](auto& card) -> auto& { return card.sculpted.required; };
    const auto optional = [](auto& card) -> auto& { return card.sculpted.optional; };
    constexpr Cubes cubes{limits::cubesInTarget, Cause::TargetCubesLimit};
    static const FieldTable<Card> table(
        {
            fieldOf("id", &Card::id, Text()).required(),
            fieldOf("tier", &Card::tier, Text()),
            fieldOf("round", &Card::round, Text()),
            fieldOf("locked", &Card::locked, YesOrNo()),
            fieldOf("footprint", &Card::footprint, OrNull<Rows>()),
            fieldOf("height", &Card::height, Integer{1, limits::cubesInTarget}).onlyIf(isFlat),
            fieldAt<Card>("cells", required, cubes).alwaysWritten().onlyIf(isSculpted),
            fieldAt<Card>("optional", optional, cubes).onlyIf(isSculpted),
            listField("tasks", &Card::tasks, taskFields(), std::nullopt).required(),
        },
        checkTarget);
    return table;
}

const FieldTable<Task>& taskFields() {
    using namespace kind;
    static const FieldTable<Task> table(
        {
            fieldOf("pieces", &Task::pieces, ListOf<Text>()).required(),
            fieldOf("spare", &Task::spare, ListOf<Text>()),
        },
        checkTaskSize);
    return table;
}

} // namespace cubewright
