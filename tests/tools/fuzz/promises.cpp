#include "promises.h"

#include "deck/storage/deck_file.h"
#include "deck/storage/file_messages.h"

#include <stdexcept>

namespace cubewright::fuzz {
namespace {

/// Extras also note which defaults a file spelt out, which is no part of what the deck means.
Deck withoutExtras(Deck deck) {
    deck.extras = deck.print.extras = {};
    for (Piece& piece : deck.pieces)
        piece.extras = {};
    for (Tier& tier : deck.tiers)
        tier.extras = {};
    for (Card& card : deck.cards) {
        card.extras = {};
        for (Task& task : card.tasks)
            task.extras = {};
    }
    return deck;
}

} // namespace

void require(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

void requireSentence(const QString& sentence) {
    constexpr qsizetype longest = 2000;
    require(!sentence.isEmpty(), "a refusal can be worded");
    require(sentence.isValidUtf16(), "a message has only whole characters");
    require(sentence.size() <= longest, "a message is short");
}

void requireRefusal(const FileError& error, const QByteArray& bytes) {
    requireSentence(sentence(error));
    const bool isPacked = bytes.startsWith("\x1f\x8b");
    if (error.place.kind == Place::Kind::Line && !isPacked) {
        const std::size_t lines = bytes.count('\n') + bytes.count('\r') + 1;
        require(error.place.number >= 1 && error.place.number <= lines, "a refusal names a line of the file");
    }
}

QByteArray requireSaved(const Deck& deck) {
    QByteArray saved = serialiseDeck(deck);
    const auto opened = parseDeck(saved);
    require(static_cast<bool>(opened), "a saved deck opens");
    require(withoutExtras(*opened) == withoutExtras(deck), "a saved deck opens as it was");
    require(serialiseDeck(*opened) == saved, "saving twice gives the same bytes");
    return saved;
}

} // namespace cubewright::fuzz
