#include "app/faults/faults.h"
#include "base/files/draft.h"
#include "base/files/safe_file.h"
#include "deck/model/deck_index.h"
#include "deck/storage/deck_file.h"
#include "deck/storage/file_messages.h"
#include "publish/exports/export_deck.h"
#include "publish/exports/print_messages.h"
#include "publish/formats/formats.h"
#include "support/suites.h"

#include <QDir>
#include <QTest>

#include <set>
#include <sys/stat.h>
#include <unistd.h>

namespace cubewright::testing {
namespace {

using enum DiskCall::Kind;

/// Writes a deck to the path, and gives the message if that fails.
using Writer = std::function<QString(const Deck&, const QString& path)>;

QString save(const Deck& deck, const QString& path) {
    const auto error = saveDeck(deck, path);
    return error ? sentence(*error) : QString();
}

Writer exporter(const ExportFormat& format) {
    return [&format](const Deck& deck, const QString& path) {
        ExportOptions options;
        options.shopSize = shopSizes.front();
        const auto exported = exportDeck(DeckIndex(deck), format, options, {path}, {.threads = 1});
        return exported ? QString() : sentence(exported.error());
    };
}

/// With a piece and a card of each name. Every exported file depends on the length.
Deck bars(const std::vector<std::string>& names, int length) {
    Deck deck;
    // Small cards are quick to paint.
    deck.print.cell = 5;
    deck.print.card = SizeMm{60, 45};
    for (const std::string& name : names) {
        Piece& piece = deck.pieces.emplace_back(Piece{.id = name});
        for (int x = 0; x < length; ++x)
            piece.cells.push_back({x, 0, 0});
        deck.cards.push_back({.id = name,
                              .footprint = FootprintRows(1, std::string(length, '#')),
                              .height = 1,
                              .tasks = {{std::vector{name}}}});
    }
    return deck;
}

struct stat statusOf(const QString& path) {
    struct stat status{};
    stat(qPrintable(path), &status);
    return status;
}

class FailedWriteTest : public QObject {
    Q_OBJECT

    static void addWriters() {
        QTest::addColumn<Writer>("write");
        QTest::newRow("deck") << Writer(save);
        for (const ExportFormat* format : exportFormats)
            QTest::newRow(format->name) << exporter(*format);
    }

    const Deck m_old = bars({"b", "gone"}, 1);
    const Deck m_new = bars({"a", "b"}, 2);

private slots:
    void eachCallFailsInTurn_data() { addWriters(); }
    void eachCallFailsInTurn() {
        QFETCH(Writer, write);
        std::set<DiskCall::Kind> refused;
        const Scratch original;
        QCOMPARE(write(m_old, original.path("out")), QString());
        const auto before = treeOf(original.path(""));
        for (int number = 0;; ++number) {
            const Scratch scratch;
            const QString path = scratch.path("out");
            std::filesystem::copy(original.path("out").toStdString(), path.toStdString());
            QString message;
            const auto failed = failCall(scratch, number, EIO, [&] { message = write(m_new, path); });
            // Without a hard link it makes a copy, and by the folder's sync everything is in place.
            if (!failed || failed->kind == Link || failed->kind == SyncFolder) {
                QCOMPARE(message, QString());
                QVERIFY(treeOf(scratch.path("")).keys().filter(u".cubewright").isEmpty());
                if (!failed)
                    break;
                continue;
            }
            QVERIFY2(message.startsWith(path) && message.endsWith(u"(Input/output error). Nothing was changed."),
                     qPrintable(message));
            QVERIFY2(treeOf(scratch.path("")) == before, qPrintable(message));
            refused.insert(failed->kind);
        }
        QVERIFY(std::ranges::includes(refused, std::set{Open, Write, Sync, Close, Rename}));
    }

    void aDiskThatFillsUpKeepsNoHalfFile_data() { addWriters(); }
    void aDiskThatFillsUpKeepsNoHalfFile() {
        QFETCH(Writer, write);
        const Scratch scratch;
        int room = 1;
        const auto rule = [&](const DiskCall& call) { return call.kind == Write && room-- <= 0 ? ENOSPC : 0; };
        const FailingDisk disk(scratch.path("").toStdString(), rule, 20);
        const QString message = write(m_new, scratch.path("out"));
        QVERIFY2(message.contains(u"(No space left on device)"), qPrintable(message));
        QCOMPARE(treeOf(scratch.path("")).keys(), QStringList());
    }

    void aFolderAtFaultIsCalledAFolder_data() { addWriters(); }
    void aFolderAtFaultIsCalledAFolder() {
        QFETCH(Writer, write);
        const Scratch scratch;
        const QString blame = QStringLiteral(": The folder ") + QDir(scratch.path("")).path();
        scratch.write("file", "");
        QString message = write(m_new, scratch.path("file/out"));
        QVERIFY2(message.contains(blame) && message.contains(u"(Not a directory)"), qPrintable(message));
        const FailingDisk disk(scratch.path("").toStdString(), FailingDisk::readOnly);
        message = write(m_new, scratch.path("out"));
        QVERIFY2(message.contains(blame) && message.contains(u"(Read-only file system)"), qPrintable(message));
    }

    void permissionsSurvive_data() { addWriters(); }
    void permissionsSurvive() {
        QFETCH(Writer, write);
        const Scratch scratch;
        QCOMPARE(write(m_old, scratch.path("out")), QString());
        const QString path = scratch.path(qPrintable(treeOf(scratch.path("")).lastKey()));
        QCOMPARE(statusOf(path).st_mode, statusOf(scratch.write("usual", "")).st_mode);
        // Only root can give a file away.
        std::ignore = chown(qPrintable(path), 1234, 5678);
        for (const mode_t mode : {0600, 0776}) {
            QCOMPARE(chmod(qPrintable(path), mode), 0);
            const struct stat before = statusOf(path);
            QCOMPARE(write(m_old, scratch.path("out")), QString());
            const struct stat after = statusOf(path);
            QVERIFY(after.st_ino != before.st_ino);
            QCOMPARE(after.st_mode, before.st_mode);
            QVERIFY(after.st_uid == before.st_uid && after.st_gid == before.st_gid);
        }
    }

    void aWriteProtectedDeckStays() {
        const Scratch scratch;
        const QString path = scratch.write("deck", "old");
        const FailingDisk disk(scratch.path("").toStdString(),
                               [](const DiskCall& call) { return call.kind == AskToWrite ? EACCES : 0; });
        QVERIFY(save(m_new, path).contains(u"The file cannot be written (Permission denied)"));
        QCOMPARE(contentOf(path), "old");
    }

    void symbolicLinksSurvive() {
        const Scratch scratch;
        QVERIFY(QDir().mkpath(scratch.path("far/inner")));
        const std::vector<std::pair<const char*, const char*>> links{
            {"near", "far/inner"}, {"far/inner/up", "../deck"}, {"chain", "near/up"}, {"loop", "loop"}};
        for (const auto& [name, target] : links)
            QCOMPARE(symlink(target, qPrintable(scratch.path(name))), 0);
        // The first time, the chain leads to no file yet.
        for (const Deck& deck : {m_old, m_new}) {
            QCOMPARE(save(deck, scratch.path("chain")), QString());
            QCOMPARE(contentOf(scratch.path("far/deck")), serialiseDeck(deck));
        }
        QVERIFY(save(m_new, scratch.path("loop")).contains(u"symbolic links"));
        for (const auto& [name, target] : links)
            QVERIFY(QFileInfo(scratch.path(name)).isSymLink());
    }

    void onlyTheDraftsOfEndedProgramsAreRemoved() {
        const Scratch scratch;
        const Draft living(scratch.path("").toStdString());
        const QByteArray name = living.path().filename().c_str();
        const QByteArray ours = '-' + QByteArray::number(getpid()) + '-';
        const QByteArray ended = name.left(name.lastIndexOf(ours)) + "-999999999-1.part";
        const QByteArrayList kept{name, ended + ".mine", ".cubewright-elsewhere-999999999-1.part", "deck.backup"};
        for (const QByteArray& file : kept)
            scratch.write(file.constData(), "");
        QVERIFY(QDir().mkdir(scratch.path(ended.constData())));
        scratch.write((ended + "/0").constData(), "");
        QCOMPARE(save(m_new, scratch.path("deck")), QString());
        QCOMPARE(treeOf(scratch.path("")).size(), kept.size() + 1);
        QVERIFY(!QFile::exists(scratch.path(ended.constData())));
    }
};

const bool failedWriteTestAdded = addSuite<FailedWriteTest>();

} // namespace
} // namespace cubewright::testing

#include "failed_write_test.moc"
