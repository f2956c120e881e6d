#include "support/suites.h"
#include "twisty/cube_samples.h"
#include "twisty/reading/state_reader.h"
#include "twisty/state/cube_messages.h"
#include "twisty/state/painting.h"

#include <QTest>
#include <rapidcheck.h>

#include <utility>

namespace cubewright::testing {
namespace {

using namespace twisty;
using enum Error::Cause;

Error faultAfterSwaps(const Cubies& state, std::initializer_list<std::pair<int, int>> swaps) {
    std::string text = format(state);
    for (const auto& [one, other] : swaps)
        std::swap(text[one], text[other]);
    return parseState(text).error();
}

class CubeStateTest : public QObject {
    Q_OBJECT

private slots:
    void takesAnySixLetters() {
        const Cubies state = scrambled("R U2 F' L D B");
        for (const QString& letters : {QStringLiteral("w R g Y o B"), QStringLiteral("0 1 2 3 4 5"),
                                       QStringLiteral("⬜\uFE0F 🟥 🟩 🟨 🟧 🟦")}) {
            QString text(QChar::ByteOrderMark);
            for (const Face colour : faceletsOf(state)) {
                const QString letter = letters.split(u' ')[static_cast<int>(colour)];
                text += text.size() % 3 == 0 ? letter.toUpper().append(u"\r\n") : letter.toLower();
            }
            QVERIFY(*parseState(text.toStdString()) == state);
        }
    }

    void namesMistakesInTyping() {
        const std::string solved = format(Cubies());
        QCOMPARE(parseState(solved.substr(1)).error().code(), "INCOMPLETE_STATE");
        QCOMPARE(parseState(solved + "U").error().cause, TooManyStickers);
        QCOMPARE(parseState(std::string(54, 'U')).error().cause, RepeatedCentre);
        QCOMPARE(parseState(" UX" + solved.substr(2)).error().offset, 2U);
        const Error mistyped = parseState("UD" + solved.substr(2)).error();
        QCOMPARE(mistyped.code(), "INVALID_INPUT");
        QCOMPARE(mistyped.offset, 1U);
        QCOMPARE(sentence(mistyped),
                 u"The colour “D” occurs 10 times, not nine. Look at the pieces at top–back and at bottom–back.");
    }

    void namesTheFaultyPiece() {
        QCOMPARE(sentence(faultAfterSwaps({}, {{8, 9}, {9, 20}})),
                 u"The corner at top–right–front is twisted, so no turns can solve this cube.");
        QCOMPARE(faultAfterSwaps({}, {{7, 19}}).facelets, (std::vector{7, 19}));
        QCOMPARE(faultAfterSwaps({}, {{10, 19}}).facelets, (std::vector{5, 10, 7, 19}));
        const Error mirrored = faultAfterSwaps({}, {{9, 20}});
        QCOMPARE(mirrored.cause, ImpossiblePiece);
        QCOMPARE(mirrored.facelets, (std::vector{8, 9, 20}));
        QCOMPARE(faultAfterSwaps({}, {{10, 25}}).cause, RepeatedPiece);
    }

    void tellsTwistsFlipsAndSwapsApart() {
        QVERIFY(rc::check([] {
            const Cubies state = anyState();
            RC_ASSERT(faultAfterSwaps(state, {{8, 9}, {9, 20}}).cause == TwistedCorner);
            RC_ASSERT(faultAfterSwaps(state, {{7, 19}}).cause == FlippedEdge);
            RC_ASSERT(faultAfterSwaps(state, {{5, 7}, {10, 19}}).cause == SwappedPieces);
        }));
    }

    void fillsInOnlyWhatIsForced() {
        QVERIFY(rc::check([] {
            const Painting whole = paintingOf(faceletsOf(anyState()));
            Painting painting = whole;
            for (const int facelet : *rc::gen::container<std::vector<int>>(
                     rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, faceletCount)))) {
                if (facelet % 9 != 4)
                    painting[facelet].reset();
            }
            RC_ASSERT(!faultOf(painting));
            const Painting filled = withForcedStickers(painting);
            for (int facelet = 0; facelet < faceletCount; ++facelet)
                RC_ASSERT(filled[facelet] == whole[facelet] || (!filled[facelet] && !painting[facelet]));
        }));
    }

    void fillsInTheLastTwistFlipAndSwap() {
        const Painting whole = paintingOf(faceletsOf(scrambled("R U2 F' L D B")));
        Painting painting = whole;
        // A corner, an edge, and one sticker of another corner.
        for (const int facelet : {8, 9, 20, 7, 19, 0})
            painting[facelet].reset();
        QCOMPARE(cubiesOf(painting).error().count, 48);
        QVERIFY(withForcedStickers(painting) == whole);

        // Only the parity tells these two edges apart.
        painting = paintingOf(faceletsOf());
        painting[10] = painting[19] = std::nullopt;
        QVERIFY(cubiesOf(withForcedStickers(painting))->isSolved());
        QVERIFY(withForcedStickers(blankPainting()) == blankPainting());
    }

    void findsAFaultBeforeThePaintingIsDone() {
        Painting painting = blankPainting();
        painting[8] = Face::U;
        painting[9] = Face::D;
        QCOMPARE(faultOf(painting)->facelets, (std::vector{8, 9, 20}));
        QVERIFY(withForcedStickers(painting) == painting);

        painting = blankPainting();
        for (const int edge : {1, 3, 5, 7, 28})
            painting[edge] = Face::U;
        QCOMPARE(faultOf(painting)->code(), "UNSOLVABLE_STATE");
    }
};

const bool cubeStateTestAdded = addSuite<CubeStateTest>();

} // namespace
} // namespace cubewright::testing

#include "cube_state_test.moc"
