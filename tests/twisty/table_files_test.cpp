#include "base/support/random.h"
#include "support/scratch.h"
#include "support/suites.h"
#include "twisty/optimal/stored_tables.h"
#include "twisty/tables/gate.h"
#include "twisty/tables/list_store.h"
#include "twisty/tables/table_files.h"
#include "twisty/two_phase/phase_tables.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QTest>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <stop_token>
#include <thread>
#include <vector>

namespace cubewright::testing {
namespace {

using namespace twisty;
using Bytes = std::vector<std::uint8_t>;

/// Three parts, of which the last is short and ends inside a word.
constexpr TableFiles sample{"sample", (std::size_t{16} << 20) + 37};

QString partPath(const char* name) {
    return QDir(tableFolder()).filePath(QString::fromUtf8(name));
}

void flipBit(const char* name, qint64 place) {
    QFile file(partPath(name));
    char byte = 0;
    QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(place) && file.getChar(&byte));
    QVERIFY(file.seek(place) && file.putChar(static_cast<char>(byte ^ 16)));
}

class TableFilesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    QByteArray m_usualCache = qgetenv("XDG_CACHE_HOME");
    Bytes m_content;

    bool loads() const {
        Bytes loaded(sample.bytes);
        return sample.load(loaded, {.threads = 2});
    }

    /// Nothing can be made below a file, whatever the user's rights.
    void blockTheFolder() const { m_scratch->write("cache", "a file"); }

private slots:
    void initTestCase() {
        m_content.resize(sample.bytes);
        Random random(1);
        for (std::size_t place = 0; place < m_content.size(); place += 101)
            m_content[place] = static_cast<std::uint8_t>(random.next());
    }

    void init() {
        m_scratch = std::make_unique<Scratch>();
        qputenv("XDG_CACHE_HOME", m_scratch->path("cache").toLocal8Bit());
    }

    void cleanupTestCase() {
        qputenv("XDG_CACHE_HOME", m_usualCache);
        m_scratch.reset();
    }

    void storesLoadsAndClears() {
        QVERIFY(!sample.exist() && !loads() && !clearTables());
        QVERIFY(!sample.store(m_content, {}));
        Bytes loaded(sample.bytes);
        QVERIFY(sample.exist() && sample.load(loaded, {}) && loaded == m_content);
        QVERIFY(!clearTables());
        QVERIFY(QDir(tableFolder()).isEmpty());
    }

    void refusesEveryKindOfDamage() {
        QVERIFY(!sample.store(m_content, {}));
        for (const qint64 place : {0, 31, 36, 44}) {
            flipBit("sample.2.table", place);
            QVERIFY(!loads() && sample.check({}) == TableCondition::Damaged);
            flipBit("sample.2.table", place);
        }
        QVERIFY(loads() && sample.check({}) == TableCondition::Sound);

        QVERIFY(QFile::remove(partPath("sample.1.table")));
        QVERIFY(!sample.exist() && !loads() && sample.check({}) == TableCondition::Missing);
        QVERIFY(QFile::copy(partPath("sample.0.table"), partPath("sample.1.table")));
        QVERIFY(sample.exist() && !loads());
        QVERIFY(QFile::resize(partPath("sample.1.table"), 1000));
        QVERIFY(!sample.exist() && !loads() && sample.check({}) == TableCondition::Damaged);
    }

    void aStoppedStoreLeavesNoTable() {
        std::stop_source source;
        QVERIFY(!sample.store(m_content, {1, source.get_token(), [&](double) { source.request_stop(); }}));
        QVERIFY(!sample.exist());
    }

    void aStoppedBuildLeavesNothingAndSolvingGoesOn() {
        PhaseTableKeeper keeper;
        std::stop_source source;
        QVERIFY(!keeper.deepen({1, source.get_token(), [&](double) { source.request_stop(); }}));
        QVERIFY(!keeper.isDeep() && !PhaseTables::areStored());
        QVERIFY(!keeper.get({.stop = source.get_token()}));
        QVERIFY(keeper.get({}));
    }

    void anUnwritableFolderIsReportedAndTheTablesServe() {
        blockTheFolder();
        PhaseTableKeeper keeper;
        std::vector<double> shares;
        const auto error = keeper.deepen({.threads = 2, .progress = [&](double share) { shares.push_back(share); }});
        QVERIFY(error && error->cause == DiskError::Cause::Unwritable);
        QVERIFY(keeper.isDeep());
        QVERIFY(shares.size() > 100 && std::ranges::is_sorted(shares) && shares.back() == 1);
    }

    void twoProcessesBuildAtOnceAndDamageIsMended() {
        std::array<QProcess, 2> processes;
        for (QProcess& process : processes)
            process.start(QString::fromUtf8(cliProgram()),
                          QStringLiteral("cube tables build --only two-phase").split(u' '));
        for (QProcess& process : processes)
            QVERIFY(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit &&
                    process.exitCode() == 0);
        QVERIFY(conditionOf(TableSet::TwoPhase) == TableCondition::Sound &&
                conditionOf(TableSet::Optimal) == TableCondition::Missing);
        QVERIFY(PhaseTableKeeper().get({})->depth == TableDepth::Deep);

        flipBit("phase2-v1.3.table", 12345);
        PhaseTableKeeper keeper;
        QVERIFY(keeper.get({})->depth == TableDepth::Shallow);
        QVERIFY(!keeper.deepen({}));
        QVERIFY(keeper.isDeep() && PhaseTables::load({}));
    }

    void allTablesFitAGigabyte() {
        std::size_t bytes = 0;
        for (const TableInfo& info : listTables())
            bytes += info.bytes;
        QVERIFY(bytes <= 1'000'000'000);
    }

    void waitingAtAGateEndsWithAStop() {
        Gate gate;
        int passed = 0;
        gate.pass({}, [&] {
            std::stop_source source;
            std::jthread waiter([&] { gate.pass({.stop = source.get_token()}, [&] { ++passed; }); });
            source.request_stop();
        });
        QCOMPARE(passed, 0);
        gate.pass({}, [&] { ++passed; });
        QCOMPARE(passed, 1);
    }

    void aStoreKeepsListsOfAnySizeFromTwoThreads() {
        // Together they need several of the store's chunks, and the longest is larger than one.
        constexpr std::array<std::size_t, 7> sizes{0, 1, 7'000'001, 3, 11'000'000, 17'000'000, 5};
        const auto listAt = [&](std::size_t i) { return std::vector(sizes[i], static_cast<std::uint16_t>(i)); };
        ListStore store;
        std::array<std::span<const std::uint16_t>, sizes.size()> kept;
        parallelFor(sizes.size(), {.threads = 2}, [&](std::size_t i) { kept[i] = store.keep(listAt(i)); });
        for (std::size_t i = 0; i < sizes.size(); ++i)
            QVERIFY(std::ranges::equal(kept[i], listAt(i)));
    }
};

const bool tableFilesTestAdded = addSuite<TableFilesTest>();

} // namespace
} // namespace cubewright::testing

#include "table_files_test.moc"
