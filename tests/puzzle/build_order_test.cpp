#include "puzzle/packing/build_order.h"
#include "support/brute/brute_force.h"
#include "support/samples.h"
#include "support/suites.h"

#include <QTest>
#include <rapidcheck.h>

namespace cubewright::testing {
namespace {

Solution solutionOf(const std::vector<Cells>& parts) {
    Solution solution;
    for (const Cells& part : parts)
        solution.push_back({.cells = part});
    return solution;
}

class BuildOrderTest : public QObject {
    Q_OBJECT

private slots:
    void findsAnOrderWheneverThereIsOne() {
        QVERIFY(rc::check([] {
            Solution solution = solutionOf(anyParts());
            const brute::Packing packing = brute::packingOf(solution);
            const bool isSorted = sortIntoBuildOrder(solution);
            RC_ASSERT(isSorted == brute::isBuildable(packing));
            RC_ASSERT(brute::packingOf(solution) == packing);
            std::vector<Cells> order;
            for (const Part& part : solution)
                order.push_back(part.cells);
            RC_ASSERT(brute::canBeLoweredInOrder(order) == isSorted);
        }));
    }

    void leavesHookedPartsAsTheyWere() {
        Solution solution = solutionOf(hooks);
        QVERIFY(!sortIntoBuildOrder(solution));
        QVERIFY(solution == solutionOf(hooks));
    }

    void isBlockedAcrossAGap() {
        const Cells bridge{{1, 0, 0}, {1, 1, 0}, {1, 2, 0}, {0, 2, 0}};
        const Cells under{{0, 0, 0}};
        Solution solution = solutionOf({bridge, under});
        QVERIFY(sortIntoBuildOrder(solution));
        QCOMPARE(solution.front().cells, under);
    }

    void fallsApartOnlyAlongAFlatCut() {
        for (const Isometry& rotation : rotations()) {
            QVERIFY(fallsApart(solutionOf({rotation(flat({"###"})), rotation(flat({"...", "###"}))})));
            QVERIFY(!fallsApart(solutionOf({rotation(flat({"##.", "#.."})), rotation(flat({"..#", ".##"}))})));
        }
        QVERIFY(!fallsApart(solutionOf({block(2, 2, 2)})));
        QVERIFY(!fallsApart({}));
    }
};

const bool buildOrderTestAdded = addSuite<BuildOrderTest>();

} // namespace
} // namespace cubewright::testing

#include "build_order_test.moc"
