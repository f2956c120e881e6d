#include "base/support/random.h"
#include "deck/model/breakdown.h"
#include "support/samples.h"
#include "support/suites.h"

#include <QTest>

#include <cmath>

namespace cubewright::testing {
namespace {

/// Each round has a card of effort 7/3 and one of effort 2.
Deck inRounds(int rounds) {
    Deck deck = smallPieces();
    deck.tiers = {{.id = "used", .solutions = {2, 2}, .fairness = 1.1}, {.id = "unused"}};
    for (int round = 0; round < rounds; ++round) {
        for (Card card :
             {cardOf("a", {"###", "###"}, 1, {{"v", "v"}}), cardOf("b", {"######"}, 1, {{"line", "line"}})}) {
            card.round = std::to_string(round);
            card.id += card.round;
            card.tier = "used";
            deck.cards.push_back(card);
        }
    }
    deck.cards.push_back(cardOf("loose", {"##"}, 1, {{"cube"}, {"cube", "cube"}}));
    return deck;
}

std::vector<TierBreakdown> partsOf(const Deck& deck) {
    const DeckIndex index(deck);
    return breakDown(index, statisticsOf(index, {}));
}

class BreakdownTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundThatCannotBeFinishedIsNotFair() {
        Deck deck = inRounds(2);
        deck.tiers[0].fairness.reset();
        deck.cards[0].footprint = FootprintRows();
        deck.cards[0].tasks = {Task()};
        const TierBreakdown part = partsOf(deck).front();
        QCOMPARE(part.rounds, 2);
        QCOMPARE(part.unfairRounds, 1);
        QCOMPARE(part.fairness.size(), 1U);
        QCOMPARE(part.solutions.front().bin.most, 0U);
    }

    void countBinsAreFewAndKeepTheBandApart() {
        Random random(1);
        const auto anyCount = [&] { return random.next() >> random.below(64) >> random.below(8); };
        for (int run = 0; run < 500; ++run) {
            std::map<std::uint64_t, std::uint64_t> histogram;
            for (std::size_t entries = 1 + random.below(30); entries > 0; --entries)
                histogram[anyCount()] += 1;
            const std::uint64_t least = anyCount() / 2;
            const Band<std::uint64_t> band{least, least + anyCount() / 2};
            const std::size_t mostBins = 6 + random.below(12);
            const std::vector<CountBin> bins = binCounts(histogram, band, mostBins);
            QVERIFY(bins.size() <= mostBins);
            std::uint64_t next = histogram.begin()->first;
            for (const CountBin& bin : bins) {
                QCOMPARE(std::exchange(next, bin.most + 1), bin.least);
                QCOMPARE(band.contains(bin.least), band.contains(bin.most));
                std::uint64_t tasks = 0;
                for (const auto& [solutions, count] : histogram)
                    tasks += bin.least <= solutions && solutions <= bin.most ? count : 0;
                QCOMPARE(bin.tasks, tasks);
            }
            QCOMPARE(bins.back().most, histogram.rbegin()->first);
        }
        QCOMPARE(binCounts({{2, 5}, {4, 1}}, {}, 6), (std::vector<CountBin>{{2, 2, 5}, {3, 3, 0}, {4, 4, 1}}));
    }

    void edgesSpanAnyEfforts() {
        Random random(2);
        for (int run = 0; run < 500; ++run) {
            const double least = std::round(std::pow(10, 1 + 6 * random.fraction())) / 10;
            const double most = run % 5 == 0 ? least : least * std::pow(10, 5 * random.fraction());
            const std::vector<double> edges = binEdges(least, most, 16);
            QVERIFY(edges.size() >= 2 && edges.size() <= 20 && std::ranges::is_sorted(edges));
            QVERIFY(edges.front() <= least && most < edges.back());
        }
        QCOMPARE(binEdges(3, 700, 16), (std::vector<double>{2, 5, 10, 20, 50, 100, 200, 500, 1000}));
    }

    void everyFigureKnowsItsCards() {
        const Deck deck = inRounds(2);
        const std::vector<TierBreakdown> parts = partsOf(deck);
        QCOMPARE(parts.size(), 3U);
        const TierBreakdown& used = parts[0];
        QCOMPARE(std::tuple(used.tasks, used.tasksInBand, used.rounds, used.unfairRounds), std::tuple(4U, 2U, 2, 2));
        QCOMPARE(used.solutions.at(0).cards, (CardNumbers{1, 3}));
        QCOMPARE(used.efforts.back().cards, (CardNumbers{0, 2}));
        QCOMPARE(used.effortQuartiles.value()[2], (2 + 7.0 / 3) / 2);
        QCOMPARE(used.fairness.at(1).ratio, 7.0 / 6);
        QCOMPARE(used.fairness[1].cards, (CardNumbers{2, 3}));
        const PieceBar& v = used.pieces.at(DeckIndex(deck).pieceNumber("v"));
        QCOMPARE(std::pair(v.uses, v.cards), std::pair(std::size_t{4}, CardNumbers{0, 2}));
        QVERIFY(parts[1].solutions.empty() && !parts[1].effortQuartiles);
        QCOMPARE(parts[2].solutions.at(0).bin, (CountBin{0, 0, 1}));
        QCOMPARE(parts[2].pieces.at(0).cards, CardNumbers{4});
    }

    void manyRoundsShareABar() {
        const TierBreakdown used = partsOf(inRounds(101)).front();
        QCOMPARE(used.fairness.size(), 21U);
        const FairnessBar& second = used.fairness[1];
        QCOMPARE(std::tuple(second.firstRound, second.lastRound, second.unfairRounds), std::tuple(6, 10, 5));
        QCOMPARE(used.fairness.back().cards, (CardNumbers{200, 201}));
    }
};

const bool breakdownTestAdded = addSuite<BreakdownTest>();

} // namespace
} // namespace cubewright::testing

#include "breakdown_test.moc"
