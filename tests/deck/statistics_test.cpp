#include "deck/model/statistics.h"
#include "support/samples.h"
#include "support/suites.h"

#include <QTest>

namespace cubewright::testing {
namespace {

Deck twoTiers() {
    Deck deck = smallPieces();
    deck.tiers = {{.id = "used"}, {.id = "unused"}};
    deck.cards = {cardOf("a", {"###", "###"}, 1, {{"v", "v"}, {"line", "v"}}),
                  cardOf("b", {"######"}, 1, {{"line", "line"}}),
                  cardOf("c", {"##", "##", "##"}, 1, {{"line", "line"}}), cardOf("loose", {"#"}, 1, {{"cube"}})};
    deck.cards[0].tier = deck.cards[1].tier = deck.cards[2].tier = "used";
    deck.cards[0].round = deck.cards[1].round = "r";
    return deck;
}

using Histogram = std::map<std::uint64_t, std::size_t>;

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void measuresEveryTaskInFileOrder() {
        const Deck deck = twoTiers();
        const std::vector<TaskStatistics> tasks = statisticsOf(DeckIndex(deck), {.threads = 2}).tasks;
        QCOMPARE(tasks.size(), 5U);
        QCOMPARE(tasks[0].counts, (Counts{2, 1, 1}));
        QCOMPARE(tasks[0].effort.value().tries, 7.0 / 3);
        QCOMPARE(tasks[1].task, (TaskRef{0, 1}));
        QVERIFY(!tasks[1].effort);
        QCOMPARE(tasks[4].effort.value().tries, 1.0);
    }

    void sumsUpEachTier() {
        const Deck deck = twoTiers();
        const std::vector<TierStatistics> tiers = statisticsOf(DeckIndex(deck), {}).tiers;
        const TierStatistics& used = tiers.at(0);
        QCOMPARE(std::tuple(used.cards, used.tasks, used.footprints), std::tuple(3U, 4U, 2U));
        QCOMPARE(used.histogram, (Histogram{{0, 1}, {1, 2}, {2, 1}}));
        QCOMPARE(used.pieceUse, (std::map<std::string, std::size_t>{{"line", 5}, {"v", 3}}));
        QCOMPARE(used.effort.value().median, 2.0);
        QCOMPARE(used.worstRatio.value(), 7.0 / 6);
        QVERIFY(tiers.at(1).histogram.empty() && !tiers[1].effort && !tiers[1].worstRatio);
    }

    void countsAsTheTierDoes() {
        Deck deck = twoTiers();
        deck.tiers[0].counting = Counting::Distinct;
        QCOMPARE(statisticsOf(DeckIndex(deck), {}).tiers[0].histogram, (Histogram{{0, 1}, {1, 3}}));
    }

    void takesTheMedianBetweenTheMiddleTwo() {
        const Spread spread = spreadOf({9, 1, 4, 2}).value();
        QCOMPARE(std::tuple(spread.least, spread.median, spread.most), std::tuple(1.0, 3.0, 9.0));
    }

    void measuresNoMoreAfterAStop() {
        const Deck deck = twoTiers();
        QVERIFY(!statisticsOf(DeckIndex(deck), stoppedOnceUnderWay(1)).tasks.back().effort);
    }
};

const bool statisticsTestAdded = addSuite<StatisticsTest>();

} // namespace
} // namespace cubewright::testing

#include "statistics_test.moc"
