#include "deck/storage/deck_file.h"
#include "support/decks.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace cubewright::testing {
namespace {

/// The value at a path such as "tasks/0/card".
QJsonValue at(const Finished& finished, const char* path) {
    QJsonValue value = QJsonDocument::fromJson(finished.out).object();
    for (const QString& step : QString::fromUtf8(path).split(u'/'))
        value = value.isArray() ? std::as_const(value)[step.toInt()] : std::as_const(value)[step];
    return value;
}

QByteArray textAt(const Finished& finished, const char* path) {
    return at(finished, path).toString().toUtf8();
}

class CommandLineTest : public QObject {
    Q_OBJECT

    Finished cli(const QByteArray& words) const { return m_scratch.run(cliProgram(), words.split(' ')); }
    void store(const char* name, const Deck& deck) const { m_scratch.write(name, serialiseDeck(deck)); }

    Scratch m_scratch;

private slots:
    void solveGivesThePublishedCounts() {
        const Finished done = cli("solve soma --card cube --list 2 --json");
        QCOMPARE(done.status, 0);
        QCOMPARE(at(done, "tasks").toArray().size(), 1);
        QCOMPARE(at(done, "tasks/0/arrangements"), 11520);
        QCOMPARE(at(done, "tasks/0/distinct"), 480);
        QCOMPARE(at(done, "tasks/0/distinct_mirror"), 240);
        QCOMPARE(at(done, "tasks/0/solutions").toArray().size(), 2);
        QCOMPARE(at(done, "tasks/0/solutions/1").toArray().size(), 7);
        QVERIFY(cli("solve soma --list 1").out.contains("Card bathtub, task 1, solution 1"));
    }

    void solveTakesSolutionsApart() {
        const Finished done = cli("solve soma --card cube --take-apart --list 2 --json");
        QCOMPARE(at(done, "tasks/0/come_apart"), 240);
        QCOMPARE(at(done, "tasks/0/plans").toArray().size(), 2);
        QVERIFY(at(done, "tasks/0/plans/0/moves").toArray().size() >= 6);

        Piece shell{.id = "shell", .cells = block(3, 3, 3)};
        std::erase(shell.cells, Cell{1, 1, 1});
        const Card box{.id = "box", .footprint = FootprintRows(3, "###"), .height = 3, .tasks = {{{"shell", "one"}}}};
        store("sealed", {.pieces = {shell, {.id = "one", .cells = {Cell{}}}}, .cards = {box}});
        QVERIFY(cli("solve sealed --take-apart").out.contains("None comes apart."));
    }

    void aFaultInTheWordsIsNamed() {
        for (const auto& [words, message] : {std::pair("generate soma", u"--output is required."),
                                             {"solve", u"DECK is required."},
                                             {"solve soma --fast x", u"This was not expected: --fast x"},
                                             {"cube solve --fast", u"This was not expected: --fast"},
                                             {"solve soma --card", u"--card needs a value."},
                                             {"export soma --format pdf -o x --tier", u"--tier needs a value."},
                                             {"solve soma --list 1 --list 2", u"--list may be given only once."},
                                             {"solve soma --json=maybe", u"--json takes no value."},
                                             {"solve soma --list many", u"“many” is not a whole number"}}) {
            const Finished done = cli(words);
            QVERIFY2(done.status == 2 && done.error.contains(QStringView(message)), qPrintable(done.error));
        }
    }

    void threadsThatCannotStartAreAnError() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitiser needs more addresses than this leaves.");
#endif
        const Finished done = m_scratch.run("prlimit", {"--as=1000000000", "--stack=8000000", cliProgram(), "solve",
                                                        "pentominoes", "--threads", "1024", "--json"});
        QCOMPARE(done.status, 1);
        QCOMPARE(textAt(done, "error/code"), "OUT_OF_MEMORY");
    }

    void aSearchCutShortSaysSo() {
        const Finished enough = cli("solve soma --max-solutions 5 --list 9 --json");
        QCOMPARE(enough.status, 0);
        QCOMPARE(at(enough, "tasks/0/arrangements"), 5);
        QCOMPARE(at(enough, "tasks/0/solutions").toArray().size(), 5);
        QCOMPARE(at(enough, "tasks/0/complete"), false);

        const Card block{.id = "block",
                         .footprint = FootprintRows(8, "########"),
                         .height = 8,
                         .tasks = {{std::vector<std::string>(256, "domino")}}};
        store("endless", {.pieces = {{.id = "domino", .cells = {{0, 0, 0}, {1, 0, 0}}}}, .cards = {block}});
        const Finished late = cli("solve endless --timeout 50 --json");
        QCOMPARE(late.status, 1);
        QCOMPARE(textAt(late, "error/code"), "TIMEOUT");
        QCOMPARE(at(late, "tasks/0/complete"), false);
    }

    void aGeneratedDeckChecksMeasuresAndPrints() {
        QCOMPARE(at(cli("generate starter -o 덱.cubedeck --seed 7 --json"), "cards"), 36);
        const Finished checked = cli("check 덱.cubedeck");
        QCOMPARE(checked.status, 0);
        QCOMPARE(checked.out, "No problems in 36 cards.\n");
        const Finished stats = cli("stats 덱.cubedeck --json");
        QCOMPARE(at(stats, "tiers/2/cards"), 12);
        QCOMPARE(at(stats, "tiers/2/histogram/3").toInt() + at(stats, "tiers/2/histogram/4").toInt(), 12);
        QVERIFY(at(stats, "tasks/35/effort").toDouble() >= 5);
        QVERIFY(cli("stats 덱.cubedeck").out.contains("Expert"));
        for (const QByteArray format : {"pdf", "answers"}) {
            const Finished exported =
                cli("export 덱.cubedeck -o " + format + " --cell 14,5 --paper Letter --format " + format);
            QCOMPARE(exported.status, 0);
            QCOMPARE(exported.error, QString());
            QVERIFY(contentOf(m_scratch.path(format.constData())).startsWith("%PDF"));
        }
        QVERIFY(m_scratch.run("pdftotext", {"pdf", "-"}).out.contains("cubes of 14.5 mm"));
    }

    void checkAnswersNoForAnError() {
        store("faulty", dataDeck("version-1.cubedeck"));
        const Finished done = cli("check faulty --json");
        QCOMPARE(done.status, 1);
        QCOMPARE(textAt(done, "problems/0/kind"), "unsolvable");
        QCOMPARE(textAt(done, "problems/0/severity"), "error");
        QCOMPARE(textAt(done, "problems/0/card"), "steps");
        QCOMPARE(at(done, "problems/0/task"), 2);
        QCOMPARE(textAt(done, "problems/0/message"), "The pieces have too few cubes: 1, and the target needs 3.");
    }

    void aRefusalExplainsAndWritesNothing() {
        Deck deck = builtInDeck("starter");
        deck.tiers[1].copies = 1;
        store("tight", deck);
        const Finished done = cli("generate tight -o none --json");
        QCOMPARE(done.status, 1);
        QCOMPARE(textAt(done, "error/tier"), "medium");
        QCOMPARE(at(done, "error/proved"), true);
        QVERIFY2(done.error.contains(u"Tasks needed: 8. Tasks inside the tier: 0."), qPrintable(done.error));
        QVERIFY(!QFile::exists(m_scratch.path("none")));
    }

    void badUsageIsStatus2_data() {
        QTest::addColumn<QByteArray>("cause");
        const std::vector<std::pair<const char*, const char*>> cases{
            {"shuffle soma", "shuffle"},
            {"solve", "DECK"},
            {"solve nowhere", "nowhere: There is no such file."},
            {"solve .", "folder"},
            {"solve soma --card ghost", "ghost"},
            {"solve soma --threads 0", "--threads"},
            {"solve soma --list -1", "--list"},
            {"generate starter", "--output"},
            {"generate starter -o out --tier ghost", "ghost"},
            {"generate starter -o no/folder", "no/folder"},
            {"export soma -o out --format gif", "pdf, answers"},
            {"export soma -o out --format pdf --cell nan", "--cell"}};
        for (const auto& [words, cause] : cases)
            QTest::newRow(words) << QByteArray(cause);
    }
    void badUsageIsStatus2() {
        QFETCH(QByteArray, cause);
        const Finished done = cli(QTest::currentDataTag() + QByteArray(" --json"));
        QCOMPARE(done.status, 2);
        QVERIFY2(textAt(done, "error/message").contains(cause), done.out.constData());
        QVERIFY(done.error.toUtf8().contains(cause));
    }

    void aFailedWriteKeepsTheOldFile() {
        const QString path = m_scratch.write("precious", "old");
        const Finished done = m_scratch.run(
            "bash", {"-c", R"(trap "" XFSZ; ulimit -f 1; "$0" generate starter -o precious)", cliProgram()});
        QCOMPARE(done.status, 2);
        QCOMPARE(contentOf(path), "old");
        QVERIFY(!QFile::exists(m_scratch.path("precious.1")));
    }

    void aDecksTextCannotCommandTheTerminal() {
        Deck deck = builtInDeck("soma");
        deck.cards[0].id = "\033[2Jwiped";
        store("escapes", deck);
        const QByteArray out = cli("solve escapes --list 1").out;
        QVERIFY(out.contains("wiped"));
        QVERIFY(!out.contains('\033'));
    }

    void everyCommandHasExamples() {
        for (const QByteArray command : {"solve", "generate", "check", "stats", "export"}) {
            QVERIFY(cli("--help").out.contains(command));
            const Finished help = cli(command + " --help");
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.contains("Examples:\n  cubewright-cli " + command));
        }
    }
};

const bool commandLineTestAdded = addSuite<CommandLineTest>();

} // namespace
} // namespace cubewright::testing

#include "command_line_test.moc"
