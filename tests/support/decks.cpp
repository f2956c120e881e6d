#include "support/decks.h"

#include "deck/storage/deck_file.h"
#include "deck/storage/file_messages.h"

namespace cubewright::testing {
namespace {

Deck deckAt(const QString& path) {
    auto deck = loadDeck(path);
    if (!deck)
        qFatal("%s", qPrintable(sentence(deck.error())));
    return std::move(*deck);
}

} // namespace

QString dataPath(const char* name) {
    return QStringLiteral(TEST_DATA "/") + QString::fromUtf8(name);
}

Deck dataDeck(const char* name) {
    return deckAt(dataPath(name));
}

Deck builtInDeck(const char* name) {
    return deckAt(builtInSetPath(QString::fromUtf8(name)));
}

} // namespace cubewright::testing
