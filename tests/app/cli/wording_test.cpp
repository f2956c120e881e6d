#include "game/lan/lan_messages.h"
#include "game/rules/game_messages.h"
#include "publish/exports/print_messages.h"
#include "support/suites.h"
#include "twisty/state/cube_messages.h"

#include <QTest>

namespace cubewright::testing {
namespace {

/// What `word` says of each value of an enumeration, from `first` to `last`.
template <class Cause, class Word>
QStringList sentencesOf(Cause first, Cause last, Word word) {
    QStringList sentences;
    for (int cause = static_cast<int>(first); cause <= static_cast<int>(last); ++cause)
        sentences.append(word(static_cast<Cause>(cause)));
    return sentences;
}

void expectWholeAndDistinct(QStringList sentences) {
    for (const QString& text : std::as_const(sentences))
        QVERIFY2(text.contains(u'.') && !text.contains(u'%') && !text.contains(u"(s)"), qUtf8Printable(text));
    QCOMPARE(sentences.removeDuplicates(), 0);
}

/// Also of the faults that are hard to bring about.
class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void everyCubeErrorHasItsOwnSentenceAndAdvice() {
        using enum twisty::Error::Cause;
        const auto errorOf = [](twisty::Error::Cause cause) {
            return twisty::Error{.cause = cause, .text = "Q", .facelets = {5, 10, 7, 19}, .colours = {twisty::Face::U}};
        };
        expectWholeAndDistinct(
            sentencesOf(UnknownMove, OutOfMemory, [&](auto cause) { return message(errorOf(cause)); }));
        const QStringList tips =
            sentencesOf(UnknownMove, OutOfMemory, [&](auto cause) { return advice(errorOf(cause)); });
        for (const QString& tip : tips)
            QVERIFY2(tip.endsWith(u'.'), qUtf8Printable(tip));
        QVERIFY(message(errorOf(SwappedPieces)).contains(u"at top–right and at top–front"));
    }

    void everyPrintErrorHasItsOwnSentence() {
        using enum PrintError::Cause;
        const auto word = [](PrintError::Cause cause) {
            return sentence(PrintError{cause, "c1", {200, 100}, {128, 94}, 20});
        };
        expectWholeAndDistinct(sentencesOf(Stopped, NoFont, word));
        QVERIFY(word(TooBigForCard).contains(u"“c1” does not fit on 128 × 94 mm"));
        QVERIFY(word(TooBigForPaper).contains(u"needs 200 × 100 mm, and the paper has room for 128 × 94 mm"));
    }

    void everyTroubleOfAGameHasItsOwnSentence() {
        expectWholeAndDistinct(
            sentencesOf(LanError::Cause::CannotListen, LanError::Cause::HostVanished,
                        [](auto cause) { return sentence(LanError{cause, QStringLiteral("Why.")}); }));
        const auto word = [](auto value) { return sentence(value); };
        expectWholeAndDistinct(sentencesOf(PlacementVerdict::OutOfBounds, PlacementVerdict::Collision, word));
        expectWholeAndDistinct(sentencesOf(PrizeMode::Infinite, PrizeMode::Classic, word));
    }

    void aLongListOfUnplayableCardsIsCutShort() {
        MissingCards missing;
        missing.unplayable.assign(10, "c");
        QVERIFY(sentence(missing).contains(u"10 cards cannot be played"));
        QVERIFY(sentence(missing).endsWith(u"2 others."));
    }
};

const bool wordingTestAdded = addSuite<WordingTest>();

} // namespace
} // namespace cubewright::testing

#include "wording_test.moc"
