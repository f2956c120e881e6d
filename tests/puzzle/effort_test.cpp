#include "puzzle/packing/effort.h"
#include "support/brute/brute_force.h"
#include "support/samples.h"
#include "support/suites.h"

#include <QTest>
#include <rapidcheck.h>

#include <cmath>

namespace cubewright::testing {
namespace {

class EffortTest : public QObject {
    Q_OBJECT

private slots:
    void isEstimatedWhereTheStepsDoNotSuffice() {
        const Puzzle puzzle = puzzleOf({.required = block(4, 2, 2)}, std::vector(8, block(2, 1, 1)));
        const Effort exact = effortOfSolvable(puzzle).value();
        const Effort estimate = effortOfSolvable(puzzle, {}, 100).value();
        QVERIFY(!exact.estimated && estimate.estimated && !exactEffortOf(puzzle, {}, 100));
        QVERIFY(std::abs(estimate.tries / exact.tries - 1) < 0.1);
    }

    void equalsThePlainRecursion() {
        QVERIFY(rc::check([] {
            const Puzzle puzzle = anyExactPuzzle();
            const Effort effort = effortOf(puzzle).value();
            RC_ASSERT(!effort.estimated);
            RC_ASSERT(std::abs(effort.tries - brute::effort(puzzle)) < 1e-9);
        }));
    }

    void isTheSameToTheLastBitWhenTurned() {
        QVERIFY(rc::check([] {
            Puzzle puzzle = anyExactPuzzle();
            const double before = effortOf(puzzle).value().tries;
            puzzle.target.required = anyRotation()(puzzle.target.required);
            RC_ASSERT(effortOf(puzzle).value().tries == before);
        }));
    }

    void countsPlacementsThatLeadNowhere() {
        // Of the three placements over a corner two are right, and the third comes first once in three times.
        const Cells v = flat({"##", "#."});
        QCOMPARE(effortOf(puzzleOf({.required = block(3, 1, 2)}, {v, v})).value().tries, 2 + 1.0 / 3);
    }

    void hasNoneWhereItIsNotDefined() {
        const Cells domino = block(2, 1, 1);
        QVERIFY(!effortOf(puzzleOf({.required = flat({"###", ".#."})}, {domino, domino})));
        QVERIFY(!effortOf(puzzleOf({flat({"##."}), flat({"..#"})}, {domino})));
        QVERIFY(!effortOf(puzzleOf({.required = domino}, {domino}, {domino})));
    }

    void estimatesAboveEightPieces() {
        std::vector pieces(6, block(2, 1, 1));
        pieces.insert(pieces.end(), 3, flat({"##", "#."}));
        Puzzle puzzle = puzzleOf({.required = flat({"#######", "#######", "#######"})}, pieces);
        const Effort effort = effortOf(puzzle).value();
        QVERIFY(effort.estimated);
        QVERIFY(std::abs(effort.tries / brute::effort(puzzle) - 1) < 0.1);
        puzzle.target.required = quarterTurns[1](puzzle.target.required);
        QVERIFY(effortOf(puzzle).value().tries == effort.tries);
    }

    void estimatesTheLargestPuzzles() {
        const Target largest{.required = block(8, 8, 8)};
        QCOMPARE(effortOf(puzzleOf(largest, std::vector(512, block(1, 1, 1)))).value().tries, 512.0);
        QVERIFY(effortOf(puzzleOf(largest, std::vector(128, flat({"###", "#.."})))).value().tries >= 128);
    }

    void hasNoneOnceStopped() {
        std::stop_source source;
        source.request_stop();
        for (const char* card : {"soma-3x3x3", "pentominoes-6x10"})
            QVERIFY(!effortOfSolvable(classic(card), {.stop = source.get_token()}));
    }
};

const bool effortTestAdded = addSuite<EffortTest>();

} // namespace
} // namespace cubewright::testing

#include "effort_test.moc"
