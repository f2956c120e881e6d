#include "puzzle/geometry/footprint.h"
#include "support/samples.h"
#include "support/suites.h"

#include <QTest>

namespace cubewright::testing {
namespace {

constexpr long ampleSteps = 10'000'000;

class FootprintTest : public QObject {
    Q_OBJECT

private slots:
    void readsRowsAsZAndColumnsAsX() {
        const FootprintRows rows{".##", "#.."};
        QCOMPARE(footprintFromRows(rows), (Cells{{0, 0, 1}, {1, 0, 0}, {2, 0, 0}}));
        QCOMPARE(rowsOf(moved(flat(rows), {5, 0, -3})), rows);
        QCOMPARE(shadowOf(extruded(flat(rows), 3)), flat(rows));
    }

    void fitsABoardEitherWayRound() {
        const Board board{3, 2};
        QVERIFY(board.holds(block(3, 1, 2)));
        QVERIFY(board.holds(block(2, 1, 3)));
        QVERIFY(!board.holds(block(3, 1, 3)));
        QVERIFY(!board.holds(block(1, 1, 4)));
    }

    void isOneUnderTurningAndFlipping() {
        const Footprint l = canonicalFootprint(flat({"###", "#.."}));
        QCOMPARE(canonicalFootprint(flat({"###", "..#"})), l);
        QCOMPARE(canonicalFootprint(flat({".#", ".#", "##"})), l);
        QVERIFY(canonicalFootprint(flat({"###", ".#."})) != l);
    }

    void listsTheFreePolyominoes() {
        const std::array<std::size_t, 9> published{1, 1, 2, 5, 12, 35, 108, 369, 1285};
        for (int area = 1; area <= std::ssize(published); ++area)
            QCOMPARE(allFootprints(area, {9, 9}, ampleSteps).value().size(), published[area - 1]);
    }

    void listsOnlyWhatTheBoardHolds() {
        QCOMPARE(allFootprints(5, {2, 3}, ampleSteps).value().size(), 2U);
        QCOMPARE(allFootprints(8, {3, 3}, ampleSteps).value().size(), 3U);
        QVERIFY(allFootprints(7, {3, 2}, ampleSteps).value().empty());
    }

    void givesNoPartialList() {
        QVERIFY(!allFootprints(9, {9, 9}, 1000));
        std::stop_source source;
        source.request_stop();
        QVERIFY(!allFootprints(9, {9, 9}, ampleSteps, source.get_token()));
    }
};

const bool footprintTestAdded = addSuite<FootprintTest>();

} // namespace
} // namespace cubewright::testing

#include "footprint_test.moc"
