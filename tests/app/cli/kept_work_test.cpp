#include "deck/storage/deck_file.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/suites.h"

#include <QDir>
#include <QTest>

namespace cubewright::testing {
namespace {

/// With a design that is quick to generate.
struct Workshop : Scratch {
    Workshop() {
        design.tiers.resize(1);
        design.tiers[0].rounds = 1;
        store("design", design);
    }

    void store(const char* name, const Deck& deck) const { write(name, serialiseDeck(deck)); }
    Finished cli(const QByteArray& words) const { return run(cliProgram(), words.split(' ')); }
    bool isSilent(const QByteArray& words) const {
        const Finished done = cli(words);
        return done.status == 0 && done.error.isEmpty();
    }
    QString files() const { return QDir(path("")).entryList(QDir::Files | QDir::Hidden).join(u' '); }

    Deck design = builtInDeck("starter");
};

class KeptWorkTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandReplacesItsOwnOutputInSilence() {
        Workshop shop;
        QVERIFY(shop.isSilent("generate design -o out --seed 1"));
        const QByteArray first = contentOf(shop.path("out"));
        shop.design.title = "Changed";
        shop.store("design", shop.design);
        QVERIFY(shop.isSilent("generate ./design -o out --seed 2"));
        QVERIFY(shop.isSilent("export soma --format xmpuzzle -o puzzle") && shop.isSilent("import puzzle -o in"));
        QVERIFY(shop.isSilent("export soma --card cube --format xmpuzzle -o puzzle"));
        QVERIFY(shop.isSilent("import puzzle -o in"));
        QCOMPARE(shop.files(), u"design in out puzzle");
        const Workshop other;
        QVERIFY(other.isSilent("generate design -o design --seed 1"));
        QCOMPARE(contentOf(other.path("design")), first);
    }

    void anythingElseIsKeptAsANumberedCopy() {
        const Workshop shop;
        QVERIFY(shop.isSilent("export soma --card cube --format xmpuzzle -o puzzle"));
        QVERIFY(shop.isSilent("generate design -o d.cubedeck"));
        const QByteArray edited = contentOf(shop.path("d.cubedeck")) + '\n';
        for (int number = 1; const QByteArray command : {"generate design", "import puzzle"}) {
            for (const QByteArray& work : {edited, QByteArray(R"({"version": 99})"), edited.left(99)}) {
                shop.write("d.cubedeck", work);
                const Finished done = shop.cli(command + " -o d.cubedeck --json");
                const QByteArray copy = "d." + QByteArray::number(number++) + ".cubedeck";
                QCOMPARE(done.status, 0);
                QVERIFY(done.error.toUtf8().contains(copy) && done.out.contains(copy));
                QCOMPARE(contentOf(shop.path(copy.constData())), work);
                QVERIFY(loadDeck(shop.path("d.cubedeck")));
            }
        }
    }

    void aDesignThatWasGeneratedInPlaceIsStillWork() {
        const Workshop shop;
        QVERIFY(shop.isSilent("generate design -o design"));
        const QByteArray mine = contentOf(shop.path("design"));
        QCOMPARE(shop.cli("generate starter -o design").status, 0);
        QCOMPARE(contentOf(shop.path("design.1")), mine);
    }

    void inPlaceOnlyHandMadeCardsAreMissed() {
        const Workshop shop;
        QVERIFY(shop.isSilent("generate design -o d --seed 1"));
        Deck deck = *loadDeck(shop.path("d"));
        deck.title = "Changed";
        deck.cards[0].locked = true;
        shop.store("d", deck);
        QVERIFY(shop.isSilent("generate d -o d --seed 2"));
        QCOMPARE(shop.files(), u"d design");

        deck = *loadDeck(shop.path("d"));
        deck.cards[1].tasks[0].pieces.pop_back();
        deck.cards.push_back({.id = "by-hand", .tier = "easy", .footprint = FootprintRows{"##"}});
        shop.store("d", deck);
        const Finished done = shop.cli("generate d -o d --json");
        QCOMPARE(done.status, 0);
        QVERIFY2(done.out.contains(R"("dropped":["by-hand","easy-02"])"), done.out.constData());
        QVERIFY(done.error.contains(u"by-hand"));
        QCOMPARE(contentOf(shop.path("d.1")), serialiseDeck(deck));
    }

    void aSaveDuringTheRunStays() {
        Workshop shop;
        shop.design.title = "Saved meanwhile";
        shop.store("save", shop.design);
        // The command reads the deck from a pipe, and cannot go on before the save has taken the pipe's name.
        const Finished done = shop.run(
            "bash", {"-c", R"(mkfifo d; { cat design; mv save d; } > d & "$0" generate d -o d)", cliProgram()});
        QCOMPARE(done.status, 2);
        QVERIFY2(done.error.contains(u"was changed"), qPrintable(done.error));
        QCOMPARE(contentOf(shop.path("d")), serialiseDeck(shop.design));
    }
};

const bool keptWorkTestAdded = addSuite<KeptWorkTest>();

} // namespace
} // namespace cubewright::testing

#include "kept_work_test.moc"
