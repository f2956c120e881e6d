#include "deck/storage/deck_file.h"
#include "support/hard_cards.h"
#include "support/scratch.h"
#include "support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace cubewright::testing {
namespace {

class BoundedCommandsTest : public QObject {
    Q_OBJECT

    Finished cli(const QByteArray& words) const { return m_scratch.run(cliProgram(), words.split(' ')); }

    Scratch m_scratch;

private slots:
    void initTestCase() {
        Deck deck = hardPieces();
        deck.cards = {ladderCard(60), mutilatedCard()};
        m_scratch.write("hard", serialiseDeck(deck));
    }

    void checkWarnsAndSaysHowToGoOn() {
        const Finished done = cli("check hard --steps 50000 --json");
        QCOMPARE(done.status, 0);
        const QJsonDocument json = QJsonDocument::fromJson(done.out);
        QCOMPARE(json[u"problems"].toArray().size(), 1);
        QCOMPARE(json[u"problems"][0][u"kind"].toString(), u"undecided");
        QVERIFY(done.error.contains(u"--steps"));
    }

    void statsMarksLowerBounds() {
        const QJsonDocument json = QJsonDocument::fromJson(cli("stats hard --steps 50000 --json").out);
        QCOMPARE(json[u"tasks"][0][u"complete"], false);
        QVERIFY(json[u"tasks"][0][u"arrangements"].toInt() > 0);
        QCOMPARE(cli("stats hard --steps 50000").out.count("≥"), 2);
    }

    void anExportTakesTheStepsThatItIsGiven() {
        Deck deck = hardPieces();
        deck.cards = {ladderCard(12)};
        m_scratch.write("easy", serialiseDeck(deck));
        QCOMPARE(cli("export easy --format csv -o short.csv --steps 1").status, 0);
        QCOMPARE(cli("export easy --format csv -o whole.csv").status, 0);
        QVERIFY(contentOf(m_scratch.path("short.csv")).endsWith(",0\r\n"));
        QVERIFY(contentOf(m_scratch.path("whole.csv")).endsWith(",1\r\n"));
        QVERIFY(cli("export hard --format answers -o hard.pdf --steps 50000").error.contains(u"ended early"));
    }

    /// To hold a million solutions would take minutes and gigabytes.
    void aListComesAsItIsFound() {
        for (const QByteArray form : {"", "--json"}) {
            const QByteArray line = R"("$0" solve hard --card ladder --list 1000000 )" + form + " | head -c 100000";
            QCOMPARE(m_scratch.run("bash", {"-c", line, cliProgram()}).out.size(), 100'000);
        }
    }

    void aListThatIsCutShortIsStillJson() {
        const Finished done = cli("solve hard --list 2 --timeout 50 --json");
        QCOMPARE(done.status, 1);
        const QJsonDocument json = QJsonDocument::fromJson(done.out);
        QCOMPARE(json[u"error"][u"code"].toString(), u"TIMEOUT");
        QCOMPARE(json[u"tasks"][1][u"complete"], false);
        QCOMPARE(json[u"tasks"][1][u"solutions"], QJsonArray());
    }
};

const bool boundedCommandsTestAdded = addSuite<BoundedCommandsTest>();

} // namespace
} // namespace cubewright::testing

#include "bounded_commands_test.moc"
