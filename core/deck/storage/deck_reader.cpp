#include "deck/storage/deck_file.h"
#include "deck/storage/fields.h"
#include "deck/storage/format_words.h"

#include <QtEndian>

#include <unordered_set>

namespace cubewright {
namespace {

using Cause = FileError::Cause;
using Ids = std::unordered_set<std::string>;

Range rangeFrom(const Value& value, int most) {
    const auto [first, second] = value.pair();
    const Range range{first.integer(1, most), second.integer(1, most)};
    if (range.least > range.most)
        value.fail(Cause::Backwards);
    return range;
}

template <typename Number>
Band<Number> bandFrom(const Value& value) {
    const auto numberFrom = [](const Value& end) {
        return static_cast<Number>(std::is_integral_v<Number> ? end.wholeNumber(0, limits::figure)
                                                              : end.number(0, limits::figure));
    };
    const auto [first, second] = value.pair();
    Band<Number> band{.least = numberFrom(first)};
    if (!second.json().is_null())
        band.most = numberFrom(second);
    if (band.isBelow(band.least))
        value.fail(Cause::Backwards);
    return band;
}

template <typename Choice>
void readChoice(Fields& fields, const char* name, Choice& target, std::span<const std::string_view> words,
                Cause other) {
    const std::optional<Value> value = fields.optional(name);
    if (!value)
        return;
    const auto found = std::ranges::find(words, value->text());
    if (found == words.end())
        value->fail(other);
    target = static_cast<Choice>(found - words.begin());
}

/// Its size in pixels is bounded here, before anything decodes it.
Logo logoFrom(const Value& value) {
    constexpr std::string_view start("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
    const auto png = QByteArray::fromBase64Encoding(QByteArray::fromStdString(value.text()),
                                                    QByteArray::AbortOnBase64DecodingErrors);
    const std::string bytes = png.decoded.toStdString();
    if (bytes.size() > limits::logoKibibytes << 10)
        value.fail(Cause::LogoLimit, 0, limits::logoKibibytes);
    if (!png || bytes.size() < start.size() + 8 || !bytes.starts_with(start))
        value.fail(Cause::NotALogo);
    const char* sides = bytes.data() + start.size();
    if (std::max(qFromBigEndian<quint32>(sides), qFromBigEndian<quint32>(sides + 4)) > limits::logoPixels)
        value.fail(Cause::LogoSideLimit, 0, limits::logoPixels);
    return Logo(bytes);
}

void refuseRepeatedCube(const Fields& fields, const Cells& sortedCells) {
    if (const auto twice = std::ranges::adjacent_find(sortedCells); twice != sortedCells.end())
        fields.fail({.cause = Cause::RepeatedCube, .text = onOneLine({twice->x, twice->y, twice->z})});
}

std::string newId(Fields& fields, Ids& taken) {
    std::string id = fields.id();
    if (!taken.insert(id).second)
        fields.fail({.cause = Cause::RepeatedId});
    return id;
}

std::string optionalText(Fields& fields, const char* name) {
    const std::optional<Value> value = fields.optional(name);
    return value ? value->text() : std::string();
}

void readInteger(Fields& fields, const char* name, int& target, int least, int most) {
    if (const auto value = fields.optional(name))
        target = value->integer(least, most);
}

PrintSettings printSettingsFrom(const Json& json) {
    Fields fields(json, "print", {.kind = Place::Kind::Print});
    PrintSettings print;
    if (const auto cell = fields.optional("cell"))
        print.cell = cell->number(limits::smallestCellMm, limits::largestCellMm);
    if (const auto card = fields.optional("card")) {
        const auto [width, height] = card->pair();
        print.card = SizeMm{width.number(1, limits::longestCardMm), height.number(1, limits::longestCardMm)};
    }
    if (const auto die = fields.optional("die"))
        print.die = die->integer(2, limits::dieFaces);
    readChoice(fields, "theme", print.theme, themeNames, Cause::NotATheme);
    readChoice(fields, "back", print.back, backNames, Cause::NotABack);
    print.language = optionalText(fields, "language");
    if (const auto logo = fields.optional("logo"))
        print.logo = logoFrom(*logo);
    print.extras = fields.extras();
    return print;
}

void readTarget(Fields& fields, Card& card) {
    const std::optional<Value> footprint = fields.optional("footprint");
    const std::optional<Value> cells = fields.optional("cells");
    if (footprint.has_value() == cells.has_value())
        fields.fail({.cause = footprint ? Cause::TwoTargets : Cause::NoTarget});
    if (const auto optional = fields.optional("optional"))
        card.sculpted.optional = optional->cells(limits::cubesInTarget, Cause::TargetCubesLimit);
    std::size_t cubes = 0;
    if (footprint) {
        if (!card.sculpted.optional.empty())
            fields.fail({.cause = Cause::OptionalWithFootprint});
        card.footprint = footprint->footprint();
        readInteger(fields, "height", card.height, 1, limits::cubesInTarget);
        cubes = footprintFromRows(*card.footprint).size() * card.height;
    } else {
        card.sculpted.required = cells->cells(limits::cubesInTarget, Cause::TargetCubesLimit);
        refuseRepeatedCube(fields, card.sculpted.cells());
        cubes = card.sculpted.required.size() + card.sculpted.optional.size();
    }
    if (cubes > limits::cubesInTarget)
        fields.fail({.cause = Cause::TargetCubesLimit, .most = limits::cubesInTarget});
}

class DeckReader {
public:
    Deck read(const Json& json) {
        if (!json.is_object() || json.value("format", Json()) != deckFormatName)
            throw FileError{.cause = Cause::NotADeck};
        Fields fields(json, {}, {});
        fields.required("format");
        const Value version = fields.required("version");
        if (version.json().is_number() && version.json() > deckFormatVersion)
            version.fail(Cause::LaterVersion, 1, deckFormatVersion);
        version.integer(1, deckFormatVersion);

        Deck deck{.title = optionalText(fields, "title")};
        readInteger(fields, "players", deck.players, 1, limits::players);
        if (const auto seed = fields.optional("seed"))
            deck.seed = seed->json().is_number_integer() ? seed->json().dump() : seed->text();
        if (const auto print = fields.optional("print"))
            deck.print = printSettingsFrom(print->json());
        const std::span<const Json> pieces = fields.required("pieces").list();
        if (pieces.size() > limits::pieces)
            fields.fail({.cause = Cause::PiecesLimit, .most = limits::pieces});
        for (const Json& piece : pieces)
            deck.pieces.push_back(pieceFrom({piece, "pieces", {Place::Kind::Piece, {}, deck.pieces.size() + 1}}));
        for (const Json& tier : optionalList(fields, "tiers"))
            deck.tiers.push_back(tierFrom({tier, "tiers", {Place::Kind::Tier, {}, deck.tiers.size() + 1}}));
        for (const Tier& tier : deck.tiers) {
            if (!tier.back.empty() && !m_tiers.contains(tier.back))
                throw FileError{.cause = Cause::UnknownTier, .text = tier.back, .place = {Place::Kind::Tier, tier.id}};
        }
        for (const Json& card : optionalList(fields, "cards"))
            deck.cards.push_back(cardFrom({card, "cards", {Place::Kind::Card, {}, deck.cards.size() + 1}}));
        deck.extras = fields.extras();
        return deck;
    }

private:
    static std::span<const Json> optionalList(Fields& fields, const char* name) {
        const std::optional<Value> value = fields.optional(name);
        return value ? value->list() : std::span<const Json>();
    }

    Piece pieceFrom(Fields fields) {
        Piece piece{.id = newId(fields, m_pieces),
                    .name = optionalText(fields, "name"),
                    .color = optionalText(fields, "color")};
        readInteger(fields, "stock", piece.stock, 0, limits::stock);
        if (const auto draft = fields.optional("draft"))
            piece.draft = draft->yesOrNo();
        piece.cells = fields.required("cells").cells(limits::cubesInPiece, Cause::PieceCubesLimit);
        refuseRepeatedCube(fields, sorted(piece.cells));
        if (!piece.draft && (piece.cells.empty() || !isConnected(piece.cells)))
            fields.fail({.cause = piece.cells.empty() ? Cause::NoCubes : Cause::InParts});
        piece.extras = fields.extras();
        return piece;
    }

    Tier tierFrom(Fields fields) {
        Tier tier{.id = newId(fields, m_tiers),
                  .name = optionalText(fields, "name"),
                  .pieces = rangeFrom(fields.required("pieces"), limits::piecesInTask),
                  .area = rangeFrom(fields.required("area"), limits::cubesInTarget)};
        readInteger(fields, "height", tier.height, 1, limits::cubesInTarget);
        if (const auto board = fields.optional("board")) {
            const auto [width, depth] = board->pair();
            tier.board = {width.integer(1, limits::cubesInTarget), depth.integer(1, limits::cubesInTarget)};
        }
        readInteger(fields, "copies", tier.copies, 1, limits::piecesInTask);
        if (const auto solutions = fields.optional("solutions"))
            tier.solutions = bandFrom<std::uint64_t>(*solutions);
        readChoice(fields, "counting", tier.counting, countingNames, Cause::NotACounting);
        if (const auto effort = fields.optional("effort"))
            tier.effort = bandFrom<double>(*effort);
        for (const Json& footprint : optionalList(fields, "footprints"))
            tier.footprints.push_back(Value(footprint, "footprints", fields.place()).footprint());
        if (const auto weights = fields.optional("weights"))
            tier.weights = weightsFrom(*weights, fields);
        readInteger(fields, "seconds", tier.seconds, 1, limits::seconds);
        readInteger(fields, "rounds", tier.rounds, 1, limits::tasks);
        readInteger(fields, "tasks", tier.tasks, 1, limits::tasks);
        if (const auto fairness = fields.optional("fairness"))
            tier.fairness = fairness->number(1, limits::figure);
        else if (fields.isNull("fairness"))
            tier.fairness.reset();
        tier.color = optionalText(fields, "color");
        tier.back = optionalText(fields, "back");
        tier.extras = fields.extras();
        return tier;
    }

    std::map<std::string, double> weightsFrom(const Value& value, const Fields& tier) const {
        if (!value.json().is_object())
            value.fail(Cause::NotAnObject);
        std::map<std::string, double> weights;
        for (const auto& [id, weight] : value.json().items())
            weights[knownPiece(id, "weights", tier)] = value.part(weight).number(0, limits::weight);
        return weights;
    }

    Card cardFrom(Fields fields) {
        Card card{
            .id = newId(fields, m_cards), .tier = optionalText(fields, "tier"), .round = optionalText(fields, "round")};
        if (!card.tier.empty() && !m_tiers.contains(card.tier))
            fields.fail({.cause = Cause::UnknownTier, .text = card.tier});
        if (const auto locked = fields.optional("locked"))
            card.locked = locked->yesOrNo();
        readTarget(fields, card);
        const std::span<const Json> tasks = fields.required("tasks").list();
        if ((m_tasks += tasks.size()) > limits::tasks)
            fields.fail({.cause = Cause::TasksLimit, .most = limits::tasks});
        Place place = fields.place();
        for (const Json& task : tasks) {
            ++place.task;
            card.tasks.push_back(taskFrom({task, "tasks", place}));
        }
        card.extras = fields.extras();
        return card;
    }

    Task taskFrom(Fields fields) const {
        const std::span<const Json> pieces = fields.required("pieces").list();
        const std::span<const Json> spare = optionalList(fields, "spare");
        if (pieces.size() + spare.size() > limits::piecesInTask)
            fields.fail({.cause = Cause::TaskPiecesLimit, .most = limits::piecesInTask});
        return {idsFrom(pieces, "pieces", fields), idsFrom(spare, "spare", fields), fields.extras()};
    }

    std::vector<std::string> idsFrom(std::span<const Json> list, const char* field, const Fields& task) const {
        std::vector<std::string> ids;
        ids.reserve(list.size());
        for (const Json& id : list)
            ids.push_back(knownPiece(Value(id, field, task.place()).text(), field, task));
        return ids;
    }

    std::string knownPiece(std::string id, const char* field, const Fields& holder) const {
        if (!m_pieces.contains(id))
            holder.fail({.cause = Cause::UnknownPiece, .field = field, .text = id});
        return id;
    }

    Ids m_pieces;
    Ids m_tiers;
    Ids m_cards;
    std::size_t m_tasks = 0;
};

} // namespace

Result<Deck, FileError> parseDeck(const QByteArray& bytes) {
    if (bytes.size() > largestDeckFile)
        return FileError{.cause = Cause::FileLimit, .most = limits::fileMebibytes};
    try {
        return DeckReader().read(parseJson(bytes));
    } catch (const FileError& error) {
        return error;
    }
}

} // namespace cubewright
