#include "app/faults/faults.h"
#include "base/database/database_messages.h"
#include "game/playtests/playtest_log.h"
#include "support/decks.h"
#include "support/suites.h"
#include "twisty/history/history.h"

#include <QDir>
#include <QTest>

namespace cubewright::testing {
namespace {

using Fault = std::optional<DatabaseError>;

/// One kind of database.
struct Store {
    const char* fixture;
    std::function<Fault(const QString& path)> add;
    /// Negative if it cannot be read.
    std::function<qsizetype(const QString& path)> count;
    int addedAtOnce;
};

Store history() {
    const twisty::HistoryEntry entry{.scramble = twisty::Scramble{"new"}};
    return {"history-1.sqlite", [entry](const QString& path) { return twisty::History(path).add(entry); },
            [](const QString& path) {
                const auto entries = twisty::History(path).search();
                return entries ? std::ssize(*entries) : -1;
            },
            1};
}

Store playtests() {
    return {"playtests-1.sqlite",
            [](const QString& path) -> Fault {
                auto log = PlaytestLog::open(path);
                if (!log)
                    return log.error();
                const auto merged = log->merge({{.id = "x"}, {.id = "y", .comment = std::string(9000, 'y')}});
                return merged ? Fault() : merged.error();
            },
            [](const QString& path) -> qsizetype {
                auto log = PlaytestLog::open(path);
                const auto attempts = log ? log->attempts() : log.error();
                return attempts ? std::ssize(*attempts) : -1;
            },
            2};
}

bool isClear(const Fault& fault, const QString& path) {
    using enum DatabaseError::Cause;
    return fault && (fault->cause == Unwritable || fault->cause == CannotOpen) && sentence(*fault).startsWith(path);
}

class FailedDatabaseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<Store>("store");
        QTest::newRow("history") << history();
        QTest::newRow("playtests") << playtests();
    }

    void eachCallFailsInTurn() {
        QFETCH_GLOBAL(Store, store);
        for (const QByteArray& start : {contentOf(dataPath(store.fixture)), QByteArray()}) {
            const qsizetype before = store.count(Scratch().write("store", start));
            int refusals = 0;
            for (int number = 0;; ++number) {
                const Scratch scratch;
                const QString path = scratch.write("store", start);
                Fault fault;
                if (!failCall(scratch, number, ENOSPC, [&] { fault = store.add(path); }))
                    break;
                QVERIFY2(!fault || isClear(fault, path), qPrintable(sentence(*fault)));
                QCOMPARE(store.count(path), before + (fault ? 0 : store.addedAtOnce));
                refusals += fault ? 1 : 0;
            }
            QVERIFY(refusals >= 10);
        }
    }

    /// Unlike a single failure, this one also stops SQLite from undoing its work at once.
    void aDiskFillsUpAtEachWrite() {
        QFETCH_GLOBAL(Store, store);
        int room = 0;
        for (;; ++room) {
            const Scratch scratch;
            const QString path = scratch.write("store", contentOf(dataPath(store.fixture)));
            const qsizetype before = store.count(path);
            Fault fault;
            {
                const FailingDisk disk(scratch.path("").toStdString(), [left = room](const DiskCall& call) mutable {
                    return FailingDisk::full(call) != 0 && left-- <= 0 ? ENOSPC : 0;
                });
                fault = store.add(path);
            }
            if (!fault)
                break;
            QVERIFY2(isClear(fault, path) && sentence(*fault).contains(u"disk is full"), qPrintable(sentence(*fault)));
            QCOMPARE(store.count(path), before);
            QVERIFY(!store.add(path));
            QCOMPARE(store.count(path), before + store.addedAtOnce);
        }
        QVERIFY(room >= 10);
    }

    void aFullOrReadOnlyDiskCanStillBeRead() {
        QFETCH_GLOBAL(Store, store);
        for (const auto rule : {FailingDisk::full, FailingDisk::readOnly}) {
            const Scratch scratch;
            const QString path = scratch.write("store", contentOf(dataPath(store.fixture)));
            const auto before = treeOf(scratch.path(""));
            const FailingDisk disk(scratch.path("").toStdString(), rule);
            QVERIFY(isClear(store.add(path), path));
            QVERIFY(store.count(path) >= 2);
            QVERIFY(treeOf(scratch.path("")) == before);
            QVERIFY(isClear(store.add(scratch.path("new/store")), scratch.path("new/store")));
        }
    }

    void aFolderThatIsGoneIsMadeAgain() {
        QFETCH_GLOBAL(Store, store);
        const Scratch scratch;
        const QString path = scratch.path("data/store");
        QVERIFY(!store.add(path));
        QVERIFY(QDir(scratch.path("data")).removeRecursively());
        QVERIFY(!store.add(path));
        QCOMPARE(store.count(path), store.addedAtOnce);
    }

    void aFolderThatGoesDuringAWriteIsReported() {
        QFETCH_GLOBAL(Store, store);
        const Scratch scratch;
        QVERIFY(QDir().mkdir(scratch.path("data")));
        const QString path = scratch.write("data/store", contentOf(dataPath(store.fixture)));
        const FailingDisk disk(scratch.path("").toStdString(), [&](const DiskCall& call) {
            if (call.kind == DiskCall::Kind::Write)
                QDir(scratch.path("data")).removeRecursively();
            return 0;
        });
        QVERIFY(isClear(store.add(path), path));
    }
};

const bool failedDatabaseTestAdded = addSuite<FailedDatabaseTest>();

} // namespace
} // namespace cubewright::testing

#include "failed_database_test.moc"
