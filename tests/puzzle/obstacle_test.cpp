#include "puzzle/packing/obstacle.h"
#include "support/samples.h"
#include "support/suites.h"

#include <QTest>

namespace cubewright::testing {
namespace {

using enum Obstacle::Kind;

std::optional<Obstacle> obstacleOf(const Puzzle& puzzle) {
    return findObstacle(PlacementTable(puzzle.target, puzzle.shapes), puzzle.supply);
}

const Cells domino = block(2, 1, 1);

class ObstacleTest : public QObject {
    Q_OBJECT

private slots:
    void countsCubes() {
        const Target target{.required = flat({"###."}), .optional = flat({"...#"})};
        const Obstacle many = obstacleOf(puzzleOf(target, {domino, domino, domino})).value();
        QCOMPARE(std::tuple(many.kind, many.pieceCubes, many.targetCubes), std::tuple(TooManyCubes, 6, 4));
        const Obstacle few = obstacleOf(puzzleOf(target, {domino})).value();
        QCOMPARE(std::tuple(few.kind, few.pieceCubes, few.targetCubes), std::tuple(TooFewCubes, 2, 3));
        QVERIFY(!obstacleOf(puzzleOf(target, {domino}, {domino, domino})));
    }

    void namesThePieceThatFitsNowhere() {
        const Target target{.required = block(3, 1, 2)};
        const Puzzle puzzle = puzzleOf(target, {domino, leftScrew});
        const Obstacle obstacle = obstacleOf(puzzle).value();
        QCOMPARE(obstacle.kind, PieceFitsNowhere);
        QVERIFY(puzzle.shapes[obstacle.shape] == Shape(leftScrew));
        QVERIFY(!obstacleOf(puzzleOf(target, {domino, domino, domino}, {leftScrew})));
    }

    void namesTheCubesThatNothingCovers() {
        const Obstacle obstacle = obstacleOf(puzzleOf({.required = flat({"###.#"})}, {domino, domino})).value();
        QCOMPARE(obstacle.kind, CubeUncovered);
        QCOMPARE(obstacle.cells, flat({"....#"}));
    }

    void seesTheMutilatedChequerboard() {
        const Cells board = flat({".###", "####", "####", "###."});
        for (const Cell shift : {Cell{}, Cell{-7, -2, -4}})
            QCOMPARE(obstacleOf(puzzleOf({.required = moved(board, shift)}, std::vector(7, domino))).value().kind,
                     Parity);
    }
};

const bool obstacleTestAdded = addSuite<ObstacleTest>();

} // namespace
} // namespace cubewright::testing

#include "obstacle_test.moc"
