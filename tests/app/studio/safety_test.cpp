#include "base/files/safe_file.h"
#include "deck/storage/deck_file.h"
#include "failing_disk.h"
#include "support/decks.h"
#include "support/studio/studio_driver.h"
#include "support/suites.h"

#include <QProcess>
#include <QPushButton>
#include <QTest>
#include <QThread>

namespace cubewright::testing {
namespace {

QDir recoveryFolder() {
    return {Recovery::usualFolder()};
}

QStringList recoveryCopies() {
    return recoveryFolder().entryList({QStringLiteral("*.cubedeck")});
}

void retitle(Document& document, const char* title, const QString& gesture = {}) {
    document.edit({}, [title](Deck& deck) { deck.title = title; }, gesture);
}

Deck titled(const char* title) {
    Deck deck = builtInDeck("soma");
    deck.title = title;
    return deck;
}

/// Leaves what a studio leaves that is killed with unsaved work: its copy, and a lock that no process holds.
void crashWithUnsavedWork(const QString& path, const std::function<void()>& meanwhile = [] {}) {
    QMap<QString, QByteArray> files;
    {
        Document document;
        const Recovery recovery(document, Recovery::usualFolder(), 0);
        document.open(titled("Saved"), path);
        meanwhile();
        retitle(document, "Unsaved");
        QVERIFY(eventually([] { return !recoveryCopies().isEmpty(); }));
        for (const QFileInfo& file : recoveryFolder().entryInfoList(QDir::Files))
            files[file.filePath()] = *readFile(file.filePath(), largestDeckFile);
    }
    QProcess ended;
    ended.start(QStringLiteral("true"));
    const QByteArray endedId = QByteArray::number(ended.processId());
    ended.waitForFinished(-1);
    for (auto [name, bytes] : files.asKeyValueRange()) {
        if (name.endsWith(u".lock"))
            bytes.replace(0, bytes.indexOf('\n'), endedId);
        QVERIFY(!writeFile(name, bytes));
    }
}

/// Nothing is lost: to undo, to a crash, or to another program.
class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void init() { recoveryFolder().removeRecursively(); }

    void aCopyThatCouldNotBeReadBackIsNotWritten() {
        Document document;
        Recovery recovery(document, Recovery::usualFolder(), 0);
        QString complaint;
        connect(&recovery, &Recovery::failed, this, [&](const QString& reason) { complaint = reason; });
        document.open(titled("Saved"));
        retitle(document, "Small");
        QVERIFY(eventually([] { return !recoveryCopies().isEmpty(); }));
        retitle(document, std::string(largestDeckFile, 'a').c_str());
        QVERIFY(eventually([&] { return complaint.contains(u"32 MiB"); }));
        QVERIFY(loadDeck(recoveryFolder().filePath(recoveryCopies().front()))->title == "Small");
    }

    void aGestureIsOneStep() {
        const QString typing = QStringLiteral("typing");
        Document document;
        document.open(titled("Soma"));
        retitle(document, "a", typing);
        retitle(document, "ab", typing);
        document.endGesture();
        retitle(document, "abc", typing);
        retitle(document, "ab", typing);
        QCOMPARE(document.undoStack().count(), 1);
        retitle(document, "abd", typing);
        document.undoStack().undo();
        QCOMPARE(document.deck().title, "ab");
        retitle(document, "abe", typing);
        document.undoStack().setIndex(0);
        QVERIFY(document.deck() == titled("Soma") && !document.isModified());
        document.undoStack().redo();
        QCOMPARE(document.deck().title, "ab");
    }

    void theModifiedMarkDoesNotPassToTheNextDeck() {
        Document document;
        document.open(titled("Recovered"));
        document.markModified();
        document.open(titled("Next"));
        QVERIFY(!document.isModified());
    }

    void aGestureEndsAtASave() {
        const QTemporaryDir folder;
        Document document;
        document.open(titled("Soma"));
        retitle(document, "a", QStringLiteral("typing"));
        QVERIFY(!document.save(folder.filePath(QStringLiteral("a"))));
        retitle(document, "ab", QStringLiteral("typing"));
        QVERIFY(document.isModified());
        document.undoStack().undo();
        QVERIFY(document.deck() == titled("a") && !document.isModified());
    }

    void aCopyExistsOnlyWhileThereIsUnsavedWork() {
        StudioDriver studio;
        studio.openSet("soma");
        retitle(studio.window.document(), "Mine");
        QVERIFY(eventually([] { return recoveryCopies().size() == 1; }));
        Document other;
        QVERIFY(Recovery(other, Recovery::usualFolder()).abandonedCopies().empty());
        studio.trigger("undo");
        QVERIFY(recoveryCopies().isEmpty());
    }

    void workIsOfferedAfterACrash() {
        StudioDriver studio;
        const QString path = studio.pathOf("mine.cubedeck");
        QVERIFY(!saveDeck(titled("Saved"), path));
        crashWithUnsavedWork(path);
        studio.willAnswer(QMessageBox::Cancel);
        studio.window.offerRecoveredWork();
        QVERIFY(!studio.window.document().isOpen());

        studio.willAnswer(QMessageBox::Open);
        studio.window.offerRecoveredWork();
        QVERIFY(studio.deck() == titled("Unsaved") && studio.window.isWindowModified());
        QCOMPARE(recoveryCopies().size(), 1);
        studio.trigger("save");
        QCOMPARE(loadDeck(path)->title, "Unsaved");
        QVERIFY(recoveryCopies().isEmpty());
    }

    void recoveredWorkDoesNotReplaceANewerFile() {
        StudioDriver studio;
        const QString path = studio.pathOf("mine.cubedeck");
        crashWithUnsavedWork(path);
        QFile newer(path);
        QVERIFY(newer.open(QIODevice::WriteOnly));
        QVERIFY(newer.setFileTime(QDateTime::currentDateTime().addDays(1), QFile::FileModificationTime));
        studio.willAnswer(QMessageBox::Open);
        studio.window.offerRecoveredWork();
        QCOMPARE(studio.deck().title, "Unsaved");
        QVERIFY(studio.window.document().path().isEmpty());
    }

    void recoveredWorkDoesNotReplaceWhatWasSavedBeforeTheCrash() {
        StudioDriver studio;
        const QString path = studio.pathOf("mine.cubedeck");
        QVERIFY(!saveDeck(titled("Saved"), path));
        crashWithUnsavedWork(path, [&] { saveDeck(titled("By another studio"), path); });
        studio.willAnswer(QMessageBox::Open);
        studio.window.offerRecoveredWork();
        QCOMPARE(studio.deck().title, "Unsaved");
        QVERIFY(studio.window.document().path().isEmpty());
    }

    void theWindowsThreadDoesNotReadTheCopy() {
        StudioDriver studio;
        crashWithUnsavedWork({});
        QList<QThread*> readers;
        const FailingDisk disk(Recovery::usualFolder().toStdString(), [&](const DiskCall& call) {
            if (call.kind == DiskCall::Kind::Read && call.path.ends_with(".cubedeck"))
                readers.append(QThread::currentThread());
            return 0;
        });
        studio.willAnswer(QMessageBox::Open);
        studio.window.offerRecoveredWork();
        QVERIFY(readers.size() == 1 && readers.front() != thread());
    }

    void discardedWorkIsGone() {
        StudioDriver studio;
        crashWithUnsavedWork({});
        studio.willAnswer(QMessageBox::Discard);
        studio.window.offerRecoveredWork();
        QVERIFY(recoveryCopies().isEmpty() && !studio.window.document().isOpen());
    }

    void aFileChangedOnDiskIsNoticed() {
        StudioDriver studio;
        const QString path = studio.pathOf("mine.cubedeck");
        QVERIFY(!saveDeck(titled("First"), path));
        QVERIFY(studio.window.files().openFile(path));
        for (const char* title : {"Second", "Third"}) {
            QVERIFY(!saveDeck(titled(title), path));
            QVERIFY(eventually([&] { return studio.complaint().contains(u"Another program"); }));
            QVERIFY(studio.window.isWindowModified());
            QTest::mouseClick(&studio.part<QPushButton>("bannerRemedy"), Qt::LeftButton);
            QVERIFY(studio.deck() == titled(title) && !studio.window.isWindowModified());
        }
        studio.trigger("undo");
        QCOMPARE(studio.deck().title, "Second");

        QVERIFY(QFile::remove(path));
        QVERIFY(eventually([&] { return studio.complaint().contains(u"removed"); }));
        studio.trigger("save");
        QCOMPARE(loadDeck(path)->title, "Second");
    }

    void savingAsksBeforeItReplacesOtherWork() {
        StudioDriver studio;
        const QString path = studio.pathOf("mine.cubedeck");
        QVERIFY(!saveDeck(titled("First"), path));
        QVERIFY(studio.window.files().openFile(path));
        retitle(studio.window.document(), "Mine");
        QVERIFY(!saveDeck(titled("Theirs"), path));
        studio.willAnswer(QMessageBox::Cancel);
        studio.trigger("save");
        QCOMPARE(loadDeck(path)->title, "Theirs");
        studio.willAnswer(QMessageBox::Save);
        studio.trigger("save");
        QCOMPARE(loadDeck(path)->title, "Mine");
    }
};

const bool safetyTestAdded = addSuite<SafetyTest>();

} // namespace
} // namespace cubewright::testing

#include "safety_test.moc"
