#include "deck/model/task_solver.h"
#include "support/brute/brute_force.h"
#include "support/decks.h"
#include "support/samples.h"
#include "support/suites.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace cubewright::testing {
namespace {

class TaskSolverTest : public QObject {
    Q_OBJECT

private slots:
    void givesThePublishedCounts_data() {
        QTest::addColumn<QByteArray>("name");
        for (const char* name : {"classics.cubedeck", "pitfalls.cubedeck", "ranges.cubedeck"})
            QTest::newRow(name) << QByteArray(name);
    }

    void givesThePublishedCounts() {
        QFETCH(QByteArray, name);
        QFile file(dataPath(name.constData()));
        QVERIFY(file.open(QFile::ReadOnly));
        const QJsonDocument json = QJsonDocument::fromJson(file.readAll());
        const Deck deck = dataDeck(name.constData());
        const DeckIndex index(deck);
        const std::vector<TaskAnswer> answers = solveTasks(index, index.tasks(), {}, {.threads = 2});
        QVERIFY(!answers.empty());
        for (std::size_t i = 0; i < answers.size(); ++i) {
            const auto [card, task] = index.tasks()[i];
            const QJsonObject expected = json[u"cards"][card][u"tasks"][task][u"expected"].toObject();
            const Counts& counts = answers[i].counts;
            const QJsonObject found{{QStringLiteral("arrangements"), static_cast<qint64>(counts.arrangements)},
                                    {QStringLiteral("distinct"), static_cast<qint64>(counts.distinct)},
                                    {QStringLiteral("distinct_mirror"), static_cast<qint64>(counts.distinctMirror)}};
            QVERIFY(!expected.isEmpty());
            for (const QString& counting : expected.keys())
                QVERIFY2(found[counting] == expected[counting], deck.cards[card].id.c_str());
        }
    }

    void namesPiecesAndUsesSpareOnesLast() {
        Deck deck = smallPieces();
        deck.pieces.push_back({.id = "upright", .cells = block(1, 2, 1)});
        deck.cards = {cardOf("a", {"##", "##"}, 2, {{"square", "upright"}})};
        deck.cards[0].tasks[0].spare = {"domino", "domino"};
        const TaskAnswer answer = solveTask(DeckIndex(deck), {}, {.listed = 5}, {});
        QCOMPARE(answer.counts.arrangements, 12U);
        QCOMPARE(answer.assemblies.size(), 5U);
        for (const Assembly& assembly : answer.assemblies) {
            std::multiset<std::string> ids;
            std::vector<Cells> order;
            for (const PlacedPiece& placed : assembly.pieces) {
                ids.insert(placed.piece);
                order.push_back(placed.cells);
                QCOMPARE(placed.cells.size(), placed.piece == "square" ? 4U : 2U);
            }
            QCOMPARE(ids, (std::multiset<std::string>{"domino", "square", "upright"}));
            QVERIFY(assembly.buildable && brute::canBeLoweredInOrder(order));
        }
    }

    void saysWhyThereIsNoSolution() {
        Deck deck = smallPieces();
        deck.pieces.push_back({.id = "sketch", .draft = true});
        deck.cards = {cardOf("a", {"###", "###"}, 1, {{"domino", "left"}, {"sketch"}, {"line", "v"}})};
        const DeckIndex index(deck);
        const std::vector<TaskAnswer> answers = solveTasks(index, index.tasks(), {}, {});
        QCOMPARE(answers[0].noSolution.value().piece, "left");
        QVERIFY(answers[1].noSolution.value().hasDraft);
        QVERIFY(!answers[2].noSolution.value().obstacle);
        QVERIFY(!effortOfTask(index, {0, 1}, {}));
    }

    void claimsNothingForTasksThatAStopCutOff() {
        const Deck deck = dataDeck("speed.cubedeck");
        const DeckIndex index(deck);
        const TaskAnswer last = solveTasks(index, index.tasks(), {}, stoppedOnceUnderWay(2)).back();
        QCOMPARE(last.end, SolveResult::End::Stopped);
        QVERIFY(!last.noSolution);
    }
};

const bool taskSolverTestAdded = addSuite<TaskSolverTest>();

} // namespace
} // namespace cubewright::testing

#include "task_solver_test.moc"
