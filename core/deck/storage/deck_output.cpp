#include "deck/storage/deck_output.h"

#include "base/files/digest.h"
#include "base/files/output_file.h"
#include "base/files/safe_file.h"
#include "deck/storage/deck_file.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace cubewright {
namespace {

QByteArrayList cardDigestsOf(const Deck& deck) {
    QByteArrayList digests;
    for (const Card& card : deck.cards)
        digests.append(sha256Of(serialiseDeck({.cards = {card}})));
    return digests;
}

Result<DeckOutput, FileError> saveOutput(const Deck& deck, OutputFile file, const QStringList& dropped = {}) {
    file.bytes = serialiseDeck(deck);
    if (file.bytes.size() > largestDeckFile)
        return FileError{.cause = FileError::Cause::FileLimit, .most = limits::fileMebibytes, .path = file.path};
    const auto kept = writeOutput(file);
    if (!kept)
        return FileError::from(kept.error());
    return DeckOutput{*kept, dropped};
}

} // namespace

bool holdsDeck(const QString& path) {
    static const QRegularExpression signature(QStringLiteral(R"("format"\s*:\s*"cubewright-deck)"));
    const QFileInfo file(resolvedPath(path));
    if (!file.isFile() || file.size() == 0)
        return false;
    if (file.suffix().toLower() == u"cubedeck")
        return true;
    auto bytes = readFile(path, largestDeckFile);
    // Without its zeros, UTF-16 reads as ASCII.
    return bytes && QString::fromLatin1(*bytes).remove(QChar()).contains(signature);
}

bool isSourceItself(const QString& source, const QString& path) {
    return !meansBuiltInSet(source) && resolvedPath(source) == resolvedPath(path);
}

Result<DeckOutput, FileError> saveImported(const Deck& deck, const QString& source, const QString& path) {
    return saveOutput(deck, {.path = path, .maker = QStringLiteral("import ") + resolvedPath(source)});
}

Result<DeckOutput, FileError> saveGenerated(const Deck& deck, const Deck& before, const QString& source,
                                            const QString& path) {
    const QByteArrayList oldCards = cardDigestsOf(before);
    const QByteArrayList newCards = cardDigestsOf(deck);
    const QSet<QByteArray> handiwork = QSet<QByteArray>(oldCards.begin(), oldCards.end()) - ownPartsOf(source);
    const QSet<QByteArray> present(newCards.begin(), newCards.end());
    OutputFile file{.path = path,
                    .maker = QStringLiteral("generate ") + (meansBuiltInSet(source) ? source : resolvedPath(source)),
                    .ownParts = present - handiwork};
    if (!isSourceItself(source, path))
        return saveOutput(deck, file);

    std::set<std::string_view> newIds;
    for (const Card& card : deck.cards)
        newIds.insert(card.id);
    QStringList gone;
    QStringList dealtAgain;
    for (qsizetype number = 0; const Card& card : before.cards) {
        if (const QByteArray& digest = oldCards[number++]; handiwork.contains(digest) && !present.contains(digest))
            (newIds.contains(card.id) ? dealtAgain : gone).append(QString::fromStdString(card.id));
    }
    file.copy = gone.isEmpty() && dealtAgain.isEmpty() ? OutputFile::Copy::Never : OutputFile::Copy::Always;
    return saveOutput(deck, file, gone + dealtAgain);
}

} // namespace cubewright
