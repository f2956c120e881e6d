#include "support/scratch.h"
#include "support/suites.h"
#include "targets.h"

#include <QDir>
#include <QTest>

namespace cubewright::testing {
namespace {

class FuzzSeedsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromises_data() {
        QTest::addColumn<std::size_t>("reader");
        QTest::addColumn<QString>("path");
        for (std::size_t reader = 0; reader < fuzz::readers.size(); ++reader) {
            const char* name = fuzz::readers[reader].name.data();
            const QFileInfoList seeds = QDir(QString::asprintf("%s/%s", FUZZ_SEEDS, name)).entryInfoList(QDir::Files);
            QVERIFY2(!seeds.isEmpty(), name);
            for (const QFileInfo& seed : seeds)
                QTest::addRow("%s/%s", name, qPrintable(seed.fileName())) << reader << seed.filePath();
        }
    }

    /// A seed is accepted, unless its name says otherwise. So seeds cannot go stale and leave a reader unexplored.
    void keepsItsPromises() {
        QFETCH(std::size_t, reader);
        QFETCH(QString, path);
        const QByteArray seed = contentOf(path);
        try {
            QCOMPARE(fuzz::readers[reader].read(seed), !QFileInfo(path).fileName().startsWith(u"refused-"));
            Random random(1);
            for (int change = 0; change < 20; ++change)
                fuzz::readers[reader].read(fuzz::readers[reader].mutate(seed, random));
        } catch (const std::logic_error& broken) {
            QFAIL(broken.what());
        }
    }
};

const bool fuzzSeedsTestAdded = addSuite<FuzzSeedsTest>();

} // namespace
} // namespace cubewright::testing

#include "fuzz_seeds_test.moc"
