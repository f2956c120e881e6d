#include "base/controls/banner.h"
#include "deck/storage/deck_file.h"
#include "failing_disk.h"
#include "game/playtesting/playtest_store.h"
#include "game/playtests/playtest_file.h"
#include "game/playtests/playtest_log.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/studio/studio_driver.h"
#include "support/suites.h"
#include "twisty/workbench/history_panel.h"

#include <QCheckBox>
#include <QSignalSpy>
#include <QTest>

namespace cubewright::testing {
namespace {

void giveTitle(StudioDriver& studio, const char* title) {
    studio.window.document().edit({}, [title](Deck& deck) { deck.title = title; });
}

QString openSaved(StudioDriver& studio) {
    const QString path = studio.pathOf("mine.cubedeck");
    saveDeck(builtInDeck("soma"), path);
    studio.window.files().openFile(path);
    return path;
}

bool comesToComplain(StudioDriver& studio, QStringView words) {
    return eventually([&] { return studio.complaint().contains(words); });
}

std::string folderOf(const QString& path) {
    const QString folder = QFileInfo(path).path();
    QDir().mkpath(folder);
    return folder.toStdString();
}

/// What the studio says and keeps when the disk fails, or another studio comes between.
class FailingDiskTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedSaveIsToldAndCanBeRepeated() {
        StudioDriver studio;
        const QString path = openSaved(studio);
        const QByteArray before = contentOf(path);
        giveTitle(studio, "Mine");
        using enum DiskCall::Kind;
        for (const DiskCall::Kind kind : {Open, Write, Sync, Close, Rename}) {
            const FailingDisk disk(folderOf(path),
                                   [kind](const DiskCall& call) { return call.kind == kind ? ENOSPC : 0; });
            studio.part<Banner>().hide();
            studio.trigger("save");
            QVERIFY(
                studio.complaint().contains(u"mine.cubedeck: The file cannot be written (No space left on device)"));
            QVERIFY(studio.window.isWindowModified());
            QCOMPARE(contentOf(path), before);
        }
        studio.trigger("save");
        QVERIFY(loadDeck(path)->title == "Mine" && studio.complaint().isEmpty());
    }

    void aFailedExportIsTold() {
        StudioDriver studio;
        const FailingDisk disk(folderOf(openSaved(studio)), FailingDisk::full);
        studio.willChooseFile(studio.pathOf("cards.pdf"));
        studio.trigger("exportCards");
        QVERIFY(comesToComplain(studio, u"cards.pdf: The file cannot be written (No space left on device)"));
    }

    void aFailedRecoveryCopyIsToldAndMadeLater() {
        StudioDriver studio;
        openSaved(studio);
        QDir folder(Recovery::usualFolder());
        const auto comesToHaveACopy = [&] {
            return eventually([&] { return folder.entryList({QStringLiteral("*.cubedeck")}).size() == 1; });
        };
        {
            const FailingDisk disk(folderOf(folder.path()), FailingDisk::full);
            giveTitle(studio, "First");
            QVERIFY(comesToComplain(studio, u"No space left on device"));
        }
        giveTitle(studio, "Second");
        QVERIFY(comesToHaveACopy());
        QVERIFY(folder.removeRecursively());
        giveTitle(studio, "Third");
        QVERIFY(comesToHaveACopy());
        Document other;
        QVERIFY(Recovery(other, folder.path()).abandonedCopies().empty());
    }

    void aFailedHistoryIsTold() {
        StudioDriver studio;
        studio.trigger("toCube");
        studio.part<QCheckBox>("keepHistory").setChecked(true);
        const FailingDisk disk(folderOf(twisty::History::defaultPath()), FailingDisk::full);
        studio.part<HistoryPanel>().record(twisty::HistoryEntry());
        QVERIFY(comesToComplain(studio, u"disk is full"));
    }

    void unsavedAttemptsAreShownExportedAndSavedLater() {
        for (const auto rule : {FailingDisk::full, FailingDisk::readOnly}) {
            const Scratch scratch;
            const Scratch elsewhere;
            const QString path = scratch.write("log", contentOf(dataPath("playtests-1.sqlite")));
            {
                PlaytestStore store(path);
                const QSignalSpy failures(&store, &PlaytestStore::failed);
                const FailingDisk disk(folderOf(path), rule);
                store.save({.id = "kept"});
                store.save({.id = "deleted"});
                store.remove({"deleted"});
                QCOMPARE(store.finish().attempts.size(), 1U);
                store.exportFile(elsewhere.path("rescued"), *store.attempts());
                QVERIFY(eventually([&] { return !store.isBusy(); }));
                QVERIFY(failures.value(0).value(0).toString().contains(u"The database cannot be written"));
                QCOMPARE(store.attempts()->size(), 3U);
                QVERIFY(*loadPlaytests(elsewhere.path("rescued")) == *store.attempts());
            }
            QVERIFY(*PlaytestLog::open(path)->attempts() == *loadPlaytests(elsewhere.path("rescued")));
        }
    }

    void twoStudiosDoNotOverwriteEachOther() {
        StudioDriver first;
        const QString path = openSaved(first);
        StudioDriver second;
        QVERIFY(second.window.files().openFile(path));
        giveTitle(first, "First");
        giveTitle(second, "Second");
        first.trigger("save");
        second.willAnswer(QMessageBox::Cancel);
        second.trigger("save");
        QCOMPARE(loadDeck(path)->title, "First");
        second.willAnswer(QMessageBox::Save);
        second.trigger("save");
        QVERIFY(comesToComplain(first, u"Another program has changed"));
        QVERIFY(first.deck().title == "First" && first.window.isWindowModified());
    }

    void ofTwoSavesAtOneMomentTheLoserIsTold() {
        StudioDriver studio;
        const QString path = openSaved(studio);
        giveTitle(studio, "Mine");
        const FailingDisk disk(folderOf(path), [&](const DiskCall& call) {
            if (call.kind == DiskCall::Kind::SyncFolder)
                saveDeck(builtInDeck("starter"), path);
            return 0;
        });
        studio.trigger("save");
        QVERIFY(studio.complaint().contains(u"Another program has changed") && studio.window.isWindowModified());
    }

    void aSaveWhileTheDeckOpensIsNoticed() {
        StudioDriver studio;
        const QString path = studio.pathOf("mine.cubedeck");
        const FailingDisk disk(folderOf(path), [&, reads = 0](const DiskCall& call) mutable {
            // After it was read for its digest and for its content.
            if (call.kind == DiskCall::Kind::Read && call.path == path.toStdString() && ++reads == 3)
                saveDeck(builtInDeck("starter"), path);
            return 0;
        });
        openSaved(studio);
        QVERIFY(studio.deck() == builtInDeck("soma"));
        QVERIFY(studio.complaint().contains(u"Another program has changed"));
    }
};

const bool failingDiskTestAdded = addSuite<FailingDiskTest>();

} // namespace
} // namespace cubewright::testing

#include "failing_disk_test.moc"
