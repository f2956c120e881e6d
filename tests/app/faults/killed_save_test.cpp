#include "app/faults/faults.h"
#include "base/support/random.h"
#include "deck/storage/deck_file.h"
#include "support/decks.h"
#include "support/suites.h"

#include <QDir>
#include <QTest>

namespace cubewright::testing {
namespace {

QByteArray titled(const QByteArray& title) {
    static Deck deck = builtInDeck("soma");
    deck.title = title.toStdString();
    return serialiseDeck(deck);
}

/// A folder with a deck, which one studio after another works on. See tests/saver.
struct Workplace : Scratch {
    Workplace() { write("deck", titled("first")); }

    Finished work(const QByteArray& title, const char* phase, qint64 fatalCall = -1) const {
        return run(SAVER, {path("").toUtf8(), title, phase, QByteArray::number(fatalCall)});
    }

    QByteArray deck() const { return contentOf(path("deck")); }

    QByteArrayList copies() const {
        QByteArrayList found;
        for (const QFileInfo& file : QDir(path("recovery")).entryInfoList({QStringLiteral("*.cubedeck")})) {
            const auto copy = loadDeck(file.filePath());
            found.append(copy ? serialiseDeck(*copy) : "It does not open.");
        }
        return found;
    }
};

class KilledSaveTest : public QObject {
    Q_OBJECT

private slots:
    void twoHundredKillsLeaveTheOldDeckOrTheNew() {
        const Workplace place;
        const int calls = place.work("r-one", "save").out.toInt();
        Random random(1);
        int old = 0;
        int torn = 0;
        for (int kill = 0; kill < 200; ++kill) {
            const QByteArray before = place.deck();
            const QByteArray title = "r-" + QByteArray::number(100 + kill);
            const Finished killed = place.work(title, "save", random.below(calls));
            QVERIFY2(killed.status == -1 && killed.error.isEmpty(), qPrintable(killed.error));

            const QByteArray after = titled(title);
            QVERIFY(place.deck() == before || place.deck() == after);
            // The copy goes only when the deck has the work.
            QVERIFY(place.copies() == QByteArrayList{after} || (place.copies().isEmpty() && place.deck() == after));
            old += place.deck() == before ? 1 : 0;

            const QFileInfoList litter =
                QDir(place.path("")).entryInfoList({QStringLiteral(".*")}, QDir::Files | QDir::Hidden);
            QVERIFY(litter.size() <= 1 && treeOf(place.path("recovery")).size() <= 3);
            torn += !litter.isEmpty() && litter[0].size() > 0 && litter[0].size() < after.size() ? 1 : 0;
        }
        qInfo("Of %d calls a save: %d kills left the old deck, %d of them with the new one half written.", calls, old,
              torn);
        QVERIFY(torn >= 20 && old - torn >= 20 && 200 - old >= 20);
        QCOMPARE(place.work("last", "save").status, 0);
        QCOMPARE(treeOf(place.path("")), (QMap<QString, QByteArray>{{QStringLiteral("deck"), titled("last")},
                                                                    {QStringLiteral("recovery"), {}}}));
    }

    void aKillDuringTheRecoveryCopyLeavesTheOneBefore() {
        const Workplace place;
        QCOMPARE(place.work("start", "save", 0).status, -1);
        int call = 0;
        for (;; ++call) {
            const QByteArrayList before = place.copies();
            const QByteArray title = QByteArray::number(call);
            const Finished killed = place.work(title, "copy", call);
            if (killed.status == 0)
                break;
            QVERIFY2(killed.status == -1 && killed.error.isEmpty(), qPrintable(killed.error));
            QCOMPARE(place.copies().size(), 1);
            QVERIFY(place.copies() == before || place.copies()[0] == titled(title));
            QCOMPARE(place.deck(), titled("first"));
        }
        QVERIFY(call >= 10);
        QCOMPARE(treeOf(place.path("recovery")).keys(), QStringList());
    }

    void aKillBeforeTheFirstCopyLeavesNothingForGood() {
        const Workplace place;
        for (int call = 0; place.work(QByteArray::number(call), "copy", call).status != 0; ++call) {
            QCOMPARE(place.work("after " + QByteArray::number(call), "save").status, 0);
            QCOMPARE(treeOf(place.path("recovery")).keys(), QStringList());
        }
    }
};

const bool killedSaveTestAdded = addSuite<KilledSaveTest>();

} // namespace
} // namespace cubewright::testing

#include "killed_save_test.moc"
