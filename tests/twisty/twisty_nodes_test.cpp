#include "support/suites.h"
#include "twisty/optimal/optimal_search.h"
#include "twisty/state/notation.h"
#include "twisty/state/scramble.h"
#include "twisty/two_phase/two_phase_search.h"

#include <QTest>

namespace cubewright::testing {
namespace {

using namespace twisty;

/// A change that only tidies a search leaves these as they are. One that improves it sets them anew.
class TwistyNodesTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const PhaseTables> m_tables = PhaseTables::build(TableDepth::Shallow, {});

private slots:
    void theTwoPhaseSearchVisitsAsManyNodesAsEver() {
        Random random(1);
        Cutoff cutoff({}, deadlineAfter(std::nullopt));
        for (int i = 0; i < 5; ++i)
            QVERIFY(
                searchTwoPhase({.state = randomState(random), .maxMoves = 21, .first = true}, *m_tables, cutoff, {}));
        QCOMPARE(cutoff.nodes(), std::uint64_t{4439});
    }

    void theOptimalSearchVisitsAsManyNodesAsEver() {
        const Cubies swaps = applyAll({}, *parseMoves("R U R' U' R' F R2 U' R' U' R U R' F'"));
        Cutoff cutoff({}, deadlineAfter(std::nullopt));
        QVERIFY(!findOfLength(swaps, 10, m_tables->phase1, nullptr, cutoff, {}));
        QCOMPARE(cutoff.nodes(), std::uint64_t{9666});
    }
};

const bool twistyNodesTestAdded = addSuite<TwistyNodesTest>();

} // namespace
} // namespace cubewright::testing

#include "twisty_nodes_test.moc"
