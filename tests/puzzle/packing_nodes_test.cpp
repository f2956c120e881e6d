#include "puzzle/packing/solver.h"
#include "support/samples.h"
#include "support/suites.h"

#include <QTest>

namespace cubewright::testing {
namespace {

/// A change that only tidies the search leaves these as they are. One that improves it sets them anew.
class PackingNodesTest : public QObject {
    Q_OBJECT

private slots:
    void visitsAsManyNodesAsEver_data() {
        QTest::addColumn<quint64>("nodes");
        QTest::newRow("soma-3x3x3") << quint64{5404};
        QTest::newRow("soma-bathtub") << quint64{2128};
        QTest::newRow("soma-w-wall") << quint64{131};
        QTest::newRow("pentominoes-6x10") << quint64{658836};
        QTest::newRow("pentominoes-2x3x10") << quint64{47121};
        QTest::newRow("tetracubes-2x4x4") << quint64{8211};
        QTest::newRow("slothouber-graatsma") << quint64{37};
    }

    void visitsAsManyNodesAsEver() {
        QFETCH(quint64, nodes);
        QCOMPARE(quint64{solve(classic(QTest::currentDataTag())).nodes}, nodes);
    }
};

const bool packingNodesTestAdded = addSuite<PackingNodesTest>();

} // namespace
} // namespace cubewright::testing

#include "packing_nodes_test.moc"
