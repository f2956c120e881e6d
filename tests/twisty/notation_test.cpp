#include "support/suites.h"
#include "twisty/cube_samples.h"
#include "twisty/state/cube_messages.h"
#include "twisty/state/notation.h"

#include <QTest>
#include <rapidcheck.h>

namespace cubewright::testing {
namespace {

using namespace twisty;
using enum Error::Cause;

std::string read(std::string_view text) {
    const auto turns = parseTurns(text);
    return turns ? format(*turns) : sentence(turns.error()).toStdString();
}

bool failsAt(std::string_view text, Error::Cause cause, std::size_t offset, std::size_t length) {
    const auto turns = parseTurns(text);
    return !turns && turns.error().cause == cause && turns.error().offset == offset && turns.error().length == length;
}

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatItWrites() {
        QVERIFY(rc::check([] {
            const Turns turns = anyTurns();
            std::string text = format(turns);
            RC_ASSERT(*parseTurns(text) == turns);
            RC_ASSERT(*parseTurns("(" + text + ")'") == inverse(turns));
            std::erase(text, ' ');
            RC_ASSERT(*parseTurns(text) == turns);
        }));
    }

    void readsWhatCubersPaste() {
        QCOMPARE(read("R’ U` F´ D′ Lʼ Bi"), "R' U' F' D' L' B'");
        QCOMPARE(read("R2' U'2 F3 D1 L4 B²"), "R2 U2 F' D B2");
        QCOMPARE(read("Rw Uw2 f' M e S2 X y'"), "r u2 f' M E S2 x y'");
        QCOMPARE(read("(R U)2 (F D)' (L)*3 (B)0"), "R U R U D' F' L L L");
        QCOMPARE(read("[R, U][F: D]"), "R U R' U' F D F'");
        QCOMPARE(read("[F: [R, U]]"), read("[F: R, U]"));
        QCOMPARE(read("F: [R, U]"), "F R U R' U' F'");
        QCOMPARE(read("\uFEFFR,\u00A0U // Rough Draft\r\nF /* D */ . L # B"), "R U F L");
        QCOMPARE(read("L1 D3 B2 (3f*)"), "L D' B2");
        QCOMPARE(read(" \n"), "");
    }

    void anXAfterAGroupRepeatsIt() {
        for (const char* text : {"(R U)x3", "(R U) x3", "(R U)X3", "(R U) x 3", "(R U) × 3", "(R U)^3", "(R U)3x",
                                 "(R U) 3 times", "[R U]x3", "3(R U)", "3x (R U)", "(U' R')'x3"})
            QCOMPARE(read(std::string("F ") + text + " D"), "F R U R U R U D");
        QCOMPARE(read("(R U)x2 F"), "R U R U F");
        QCOMPARE(read("(R)x (U) x2' (F)2 x2 (D)\nx2 (y) x2 R x3 U"), "R x U x2 F F x2 D x2 y x2 R x' U");
        QVERIFY(failsAt("(R U) x2 F", RepeatOrRotation, 6, 2));
        QVERIFY(failsAt("(RU)x2F", RepeatOrRotation, 4, 2));
        QVERIFY(failsAt("R U R' U' x3", RepeatOrRotation, 10, 2));
        QVERIFY(failsAt("(R U) (x3)", RepeatOrRotation, 7, 2));
    }

    void squareBracketsHaveOneMeaningOrNone() {
        QCOMPARE(read("[u] [r'] [f2] [d] [l]' [ b ] [U] [Rw] (u)"), "y x' z2 y' x z' U r u");
        QCOMPARE(read("[r: [u]]"), "r y r'");
        QVERIFY(failsAt("R [u r]", TurnsOrRotations, 2, 5));
        QVERIFY(failsAt("[R [U, F]]", NoCommaOrColon, 0, 1));
        QVERIFY(failsAt("[D: [[U, F] R]]", NoCommaOrColon, 4, 1));
        QVERIFY(failsAt("[R, ]", UnexpectedMark, 2, 1));
        QVERIFY(failsAt("[: U]", UnexpectedMark, 1, 1));
        QVERIFY(failsAt("[R; U]", UnexpectedMark, 2, 1));
    }

    void aBareConjugateEndsWithItsLine() {
        QCOMPARE(read("U: [R, D]\nF: [L, B]"), read("[U: [R, D]] [F: [L, B]]"));
        QVERIFY(failsAt("U: R, D", UnexpectedMark, 4, 1));
        QVERIFY(failsAt("DR: R U", LabelOrConjugate, 0, 3));
    }

    void readsLayersButNoWords() {
        QCOMPARE(read("2Rw 2u' 3Fw2 1Lw"), "r u' z2 L");
        QVERIFY(failsAt("U 2R", DetachedAmount, 2, 1));
        QVERIFY(failsAt("F sexy F'", UnknownMove, 2, 4));
        QVERIFY(failsAt("Rs U", UnknownMove, 0, 2));
    }

    void placesItsErrors() {
        QVERIFY(failsAt("R’ U Q2 F", UnknownMove, 5, 2));
        QVERIFY(failsAt("\uFEFF// 😀\n😀", UnknownMove, 7, 2));
        QVERIFY(failsAt("F D 2'", DetachedAmount, 4, 2));
        QVERIFY(failsAt("R (U [F, D]", UnclosedBracket, 2, 1));
        QVERIFY(failsAt("(R U]", UnexpectedMark, 4, 1));
        QVERIFY(failsAt("[R, U, F]", UnexpectedMark, 5, 1));
        QVERIFY(failsAt("R U)", UnexpectedMark, 3, 1));
        QCOMPARE(read("R U Q F"), "“Q” at character 5 is not a move.");
    }

    void refusesWhatIsPastItsLimits() {
        QVERIFY(failsAt(std::string(20'000, '('), NestedTooDeeply, mostNesting, 1));
        QVERIFY(failsAt(QByteArray("R:").repeated(20'000).toStdString(), NestedTooDeeply, (2 * mostNesting) + 1, 1));
        QCOMPARE(parseTurns("((((R U)9999)9999)9999)9999").error().cause, TooManyTurns);
        QCOMPARE(parseTurns("((R)99999)0 ((R)99999)0").error().cause, TooManyTurns);
        QCOMPARE(parseTurns("(R U)50000")->size(), mostTurns);
        QCOMPARE(read("()99999999999999999999999 R99999999999999999999999"), "R'");
    }

    void takesAnyText() {
        QVERIFY(rc::check([] {
            const auto text =
                *rc::gen::container<std::string>(rc::gen::elementOf(std::string("RUwx2'([{}]),:/* \n\xff")));
            if (const auto turns = parseTurns(text); !turns)
                RC_ASSERT(turns.error().offset + turns.error().length <= text.size());
        }));
    }

    void saysEachTurn() {
        QCOMPARE(sentence(Move::of(Face::U, 1)), u"Turn the top face clockwise by 90°");
        QCOMPARE(sentence(Move::of(Face::B, 2)), u"Turn the back face by 180°");
        QCOMPARE(sentence(parseTurns("M'")->front()),
                 u"Turn the middle layer anticlockwise by 90°, as seen from the left");
    }
};

const bool notationTestAdded = addSuite<NotationTest>();

} // namespace
} // namespace cubewright::testing

#include "notation_test.moc"
