#include "puzzle/packing/volume_table.h"
#include "support/samples.h"
#include "support/suites.h"

#include <QTest>
#include <rapidcheck.h>

namespace cubewright::testing {
namespace {

class VolumeTableTest : public QObject {
    Q_OBJECT

private slots:
    void holdsTheSumsOfAllSubsets() {
        QVERIFY(rc::check([] {
            std::vector<VolumeTable::Pool> pools(anyBelow(4));
            std::vector<int> volumes;
            for (VolumeTable::Pool& pool : pools) {
                pool = {1 + anyBelow(200), anyBelow(4)};
                volumes.insert(volumes.end(), pool.copies, pool.volume);
            }
            const int pieces = anyBelow(6);
            const int slack = anyBelow(3);
            Volumes expected;
            for (unsigned subset = 0; subset < 1U << volumes.size(); ++subset) {
                std::size_t sum = 0;
                for (std::size_t piece = 0; piece < volumes.size(); ++piece)
                    sum += (subset >> piece & 1) != 0 ? volumes[piece] : 0;
                if (std::popcount(subset) <= pieces && std::popcount(subset) >= pieces - slack)
                    expected |= Volumes(1) << sum;
            }
            RC_ASSERT(VolumeTable(pools, pieces, slack).from(0, pieces).to_string() == expected.to_string());
        }));
    }
};

const bool volumeTableTestAdded = addSuite<VolumeTableTest>();

} // namespace
} // namespace cubewright::testing

#include "volume_table_test.moc"
