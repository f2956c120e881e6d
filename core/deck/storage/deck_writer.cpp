#include "deck/storage/deck_file.h"
#include "deck/storage/format_words.h"
#include "deck/storage/json_text.h"

#include <cmath>

namespace cubewright {
namespace {

/// Collects an object's fields in the order in which they are written.
class ObjectWriter {
public:
    explicit ObjectWriter(const Extras& extras) : m_extras(extras.empty() ? Json::object() : Json::parse(extras)) {}

    void addText(const std::string& name, const std::string& text) {
        m_extras.erase(name);
        m_fields.push_back(onOneLine(name) + ": " + text);
    }
    void add(const char* name, const Json& value) { addText(name, onOneLine(value)); }
    /// Whether the file that was read had this optional field.
    bool had(const char* name) const { return m_extras.contains(name); }
    void addOptional(const char* name, const Json& value, const Json& usual) {
        if (value != usual || had(name))
            add(name, value);
    }
    /// For a field that has no value now.
    void forget(const char* name) {
        if (had(name) && m_extras[name].is_null())
            m_extras.erase(name);
    }
    /// The known fields, and then the unknown ones.
    std::string joined(const char* separator) const {
        std::string text;
        for (const std::string& field : m_fields)
            text.append(text.empty() ? "" : separator).append(field);
        for (const auto& [name, value] : m_extras.items())
            text.append(text.empty() ? "" : separator).append(onOneLine(name)).append(": ").append(onOneLine(value));
        return text;
    }
    std::string inBraces() const { return '{' + joined(", ") + '}'; }

private:
    Json m_extras;
    std::vector<std::string> m_fields;
};

/// 15, and not 15.0.
Json plain(double number) {
    return std::trunc(number) == number ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

template <typename Number>
Json jsonOf(const Band<Number>& band) {
    return Json::array({plain(band.least), band.most ? plain(*band.most) : Json()});
}

Json jsonOf(const Cells& cells) {
    Json list = Json::array();
    for (const Cell cell : cells)
        list.push_back({cell.x, cell.y, cell.z});
    return list;
}

template <typename Item>
std::string lineEach(const std::vector<Item>& items, std::string (*write)(const Item&), const std::string& indent) {
    if (items.empty())
        return "[]";
    std::string text = "[";
    for (const Item& item : items)
        text.append(text.size() == 1 ? "\n  " : ",\n  ").append(indent).append(write(item));
    return text + '\n' + indent + ']';
}

std::string writePiece(const Piece& piece) {
    const Piece usual;
    ObjectWriter object(piece.extras);
    object.add("id", piece.id);
    object.addOptional("name", piece.name, usual.name);
    object.addOptional("color", piece.color, usual.color);
    object.addOptional("stock", piece.stock, usual.stock);
    object.addOptional("draft", piece.draft, usual.draft);
    object.add("cells", jsonOf(piece.cells));
    return object.inBraces();
}

std::string writeTier(const Tier& tier) {
    const Tier usual;
    ObjectWriter object(tier.extras);
    object.add("id", tier.id);
    object.addOptional("name", tier.name, usual.name);
    object.add("pieces", {tier.pieces.least, tier.pieces.most});
    object.add("area", {tier.area.least, tier.area.most});
    object.addOptional("height", tier.height, usual.height);
    object.addOptional("board", {tier.board.width, tier.board.depth}, {usual.board.width, usual.board.depth});
    object.addOptional("copies", tier.copies, usual.copies);
    object.addOptional("solutions", jsonOf(tier.solutions), jsonOf(usual.solutions));
    object.addOptional("counting", countingNames[static_cast<std::size_t>(tier.counting)], countingNames.front());
    object.forget("effort");
    if (tier.effort)
        object.add("effort", jsonOf(*tier.effort));
    object.addOptional("footprints", tier.footprints, Json::array());
    Json weights = Json::object();
    for (const auto& [piece, weight] : tier.weights)
        weights[piece] = plain(weight);
    object.addOptional("weights", weights, Json::object());
    object.addOptional("seconds", tier.seconds, usual.seconds);
    object.addOptional("rounds", tier.rounds, usual.rounds);
    object.addOptional("tasks", tier.tasks, usual.tasks);
    object.addOptional("fairness", tier.fairness ? plain(*tier.fairness) : Json(), Tier::defaultFairness);
    object.addOptional("color", tier.color, usual.color);
    object.addOptional("back", tier.back, usual.back);
    return object.inBraces();
}

std::string writeTask(const Task& task) {
    ObjectWriter object(task.extras);
    object.add("pieces", task.pieces);
    object.addOptional("spare", task.spare, Json::array());
    return object.inBraces();
}

std::string writeCard(const Card& card) {
    const Card usual;
    ObjectWriter object(card.extras);
    object.add("id", card.id);
    object.addOptional("tier", card.tier, usual.tier);
    object.addOptional("round", card.round, usual.round);
    object.addOptional("locked", card.locked, usual.locked);
    if (card.footprint) {
        object.add("footprint", *card.footprint);
        object.addOptional("height", card.height, usual.height);
    } else {
        object.add("cells", jsonOf(card.sculpted.required));
        object.addOptional("optional", jsonOf(card.sculpted.optional), Json::array());
    }
    for (const char* ofTheOtherKind : {"footprint", "height", "cells", "optional"})
        object.forget(ofTheOtherKind);
    object.addText("tasks", lineEach(card.tasks, writeTask, "    "));
    return object.inBraces();
}

std::string writePrintSettings(const PrintSettings& print) {
    ObjectWriter object(print.extras);
    object.addOptional("cell", plain(print.cell), PrintSettings().cell);
    object.forget("card");
    if (print.card)
        object.add("card", {plain(print.card->width), plain(print.card->height)});
    object.forget("die");
    if (print.die)
        object.add("die", *print.die);
    object.addOptional("theme", themeNames[static_cast<std::size_t>(print.theme)], themeNames.front());
    object.addOptional("back", backNames[static_cast<std::size_t>(print.back)], backNames.front());
    object.addOptional("language", print.language, "");
    object.forget("logo");
    if (!print.logo.png().empty())
        object.add("logo", QByteArrayView(print.logo.png()).toByteArray().toBase64().toStdString());
    return object.inBraces();
}

} // namespace

QByteArray serialiseDeck(const Deck& deck) {
    const Deck usual;
    ObjectWriter object(deck.extras);
    object.add("format", deckFormatName);
    object.add("version", deckFormatVersion);
    object.addOptional("title", deck.title, usual.title);
    object.addOptional("players", deck.players, usual.players);
    object.addOptional("seed", deck.seed, usual.seed);
    if (deck.print != usual.print || object.had("print"))
        object.addText("print", writePrintSettings(deck.print));
    object.addText("pieces", lineEach(deck.pieces, writePiece, "  "));
    if (!deck.tiers.empty() || object.had("tiers"))
        object.addText("tiers", lineEach(deck.tiers, writeTier, "  "));
    if (!deck.cards.empty() || object.had("cards"))
        object.addText("cards", lineEach(deck.cards, writeCard, "  "));
    return QByteArray::fromStdString("{\n  " + object.joined(",\n  ") + "\n}\n");
}

} // namespace cubewright
