#include "deck/model/checker.h"
#include "deck/model/deck_messages.h"
#include "deck/storage/deck_file.h"
#include "deck/storage/json_text.h"
#include "game/lan/protocol.h"
#include "promises.h"
#include "publish/exchange/burr_puzzle.h"
#include "publish/exchange/xmpuzzle_writer.h"
#include "targets.h"

#include <algorithm>

namespace cubewright::fuzz {
namespace {

/// Whether all that a file said is still there. A null or an empty list says nothing.
bool keeps(const Json& before, const Json& after) {
    if (before.is_array())
        return after.is_array() && std::equal(before.begin(), before.end(), after.begin(), after.end(), keeps);
    if (!before.is_object())
        return before == after;
    for (const auto& [name, value] : before.items()) {
        // These two are respelt: a number as text, and base64 with its padding.
        const bool isRespelt = name == "seed" || name == "logo";
        if (after.contains(name) ? !isRespelt && !value.is_null() && !keeps(value, after[name]) : !value.empty())
            return false;
    }
    return after.is_object();
}

/// Small enough to solve, and to spell out cell by cell, in a moment.
bool isSmall(const Deck& deck) {
    const auto fits = [](const Cells& cells) {
        const Cell box = boundsOf(cells).size();
        return cells.size() <= 12 && std::max({box.x, box.y, box.z}) <= 12;
    };
    return std::ranges::all_of(deck.pieces, fits, &Piece::cells) &&
           std::ranges::all_of(deck.cards, [&](const Card& card) { return fits(card.target().cells()); });
}

void requireGuestSees(const PlayTask& task) {
    const GameView view{.seats = {{.board = PlayBoard(task)}}};
    const auto heard = lan::decodeToGuest(lan::encodeToGuest(lan::Update{view}));
    require(heard && std::get<lan::Update>(*heard).view == view, "a deck's task reaches a guest as it is");
}

} // namespace

bool readDeck(const QByteArray& bytes) {
    const auto deck = parseDeck(bytes);
    if (!deck) {
        requireRefusal(deck.error(), bytes);
        return false;
    }
    const QByteArray saved = requireSaved(*deck);
    require(keeps(parseJson(bytes), Json::parse(saved.toStdString())), "saving loses no field");

    // What follows is slow, so it gets one deck in four, and always the same ones.
    const DeckIndex index(*deck);
    if (index.tasks().empty() || saved.size() % 4 != 0)
        return true;
    if (const auto task = playTaskOf(index, index.tasks().back()))
        requireGuestSees(*task);
    if (isSmall(*deck)) {
        for (const Problem& problem : checkDeck(*deck, {}))
            require(!sentence(problem).isEmpty(), "a deck's problem can be worded");
        const auto puzzle = parseBurrPuzzle(*xmpuzzleOf(*deck, Compression::None, {}), {});
        require(puzzle && puzzle->problems.size() == index.tasks().size(), "an exported deck can be imported");
    }
    return true;
}

} // namespace cubewright::fuzz
