#include "publish/exchange/task_table.h"
#include "support/decks.h"
#include "support/hard_cards.h"
#include "support/suites.h"

#include <QLocale>
#include <QTest>

namespace cubewright::testing {
namespace {

QByteArray cellFor(const char* text) {
    return CsvWriter().text(QString::fromUtf8(text)).bytes().mid(3);
}

class CsvTest : public QObject {
    Q_OBJECT

private slots:
    void rowsAreAsSpreadsheetsExpectThem() {
        for (const auto& [language, wanted] : {std::pair(QLocale::English, "\"큐브\",-3,,2.50\r\n7\r\n"),
                                               {QLocale::German, "\"큐브\";-3;;2,50\r\n7\r\n"}}) {
            CsvWriter csv(csvStyleOf(QLocale(language)));
            csv.text(QStringLiteral("큐브")).whole(-3).blank().decimal(2.5, 2).endRow();
            csv.whole(7).endRow();
            QCOMPARE(csv.bytes(), QByteArray("\xEF\xBB\xBF") + wanted);
        }
    }

    void textStaysText() {
        QCOMPARE(cellFor("a,\"b\";\nc"), "\"a,\"\"b\"\";\nc\"");
        QCOMPARE(cellFor("a=1"), "\"a=1\"");
        for (const char* formula : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r\n=1", "＝1"})
            QCOMPARE(cellFor(formula), "\"'" + QByteArray(formula) + '"');
    }

    void eachTaskHasARowWithItsFigures() {
        const Deck deck{
            .pieces = {{.id = "=d", .cells = {{0, 0, 0}, {1, 0, 0}}}},
            .tiers = {{.id = "easy", .seconds = 45}},
            .cards = {
                {.id = "A",
                 .tier = "easy",
                 .round = "r",
                 .footprint = FootprintRows{"##", "##"},
                 .height = 1,
                 .tasks = {{.pieces = {"=d", "=d"}}, {.pieces = {"=d"}}}},
                {.id = "B", .locked = true, .sculpted = {{{0, 0, 0}}, {{0, 1, 0}}}, .tasks = {{.spare = {"=d"}}}}}};
        const QByteArrayList rows = tasksCsv(deck, CsvStyle::Commas, {}).replace('"', '`').split('\n');
        QCOMPARE(rows.size(), 5);
        QCOMPARE(rows[0].count(','), rows[2].count(','));
        QCOMPARE(rows[1].trimmed(), "`A`,1,`easy`,`r`,`'=d, =d`,``,2,4,1,4,0,2,1,1,2.00,0,45,0,1");
        QCOMPARE(rows[2].trimmed(), "`A`,2,`easy`,`r`,`'=d`,``,1,4,1,4,0,0,0,0,,,45,0,1");
        QCOMPARE(rows[3].trimmed(), "`B`,1,``,``,``,`'=d`,0,1,2,1,1,1,1,1,,,,1,1");
    }

    void anUnfinishedCountIsMarked() {
        Deck deck = hardPieces();
        deck.cards = {ladderCard(60), ladderCard(3)};
        const QByteArrayList rows = tasksCsv(deck, CsvStyle::Commas, {}, 50'000).split('\n');
        QVERIFY(rows[0].endsWith("\"complete\"\r") && rows[1].endsWith(",0\r") && rows[2].endsWith(",1\r"));
    }

    void aStoppedJobGivesNoTable() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(tasksCsv(builtInDeck("soma"), CsvStyle::Commas, {.stop = stop.get_token()}).isEmpty());
    }
};

const bool csvTestAdded = addSuite<CsvTest>();

} // namespace
} // namespace cubewright::testing

#include "csv_test.moc"
