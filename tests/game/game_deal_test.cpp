#include "deck/model/die.h"
#include "game/game_samples.h"
#include "game/rules/game_messages.h"
#include "support/suites.h"

#include <QTest>

#include <set>

namespace cubewright::testing {
namespace {

std::vector<std::string> cardsOf(const GameDeal& deal) {
    std::vector<std::string> cards;
    for (const DealtRound& round : deal.rounds) {
        for (const SeatTask& dealt : round.tasks)
            cards.push_back(dealt.task.card);
    }
    return cards;
}

class GameDealTest : public QObject {
    Q_OBJECT

private slots:
    void dealsTheCardsOfOneRoundAndTheTaskOfTheDie() {
        const Deck deck = deckOfRounds(5, 4);
        const DeckIndex index(deck);
        const GameDeal deal = *dealGame(index, {.tier = "easy", .seats = 2, .seed = 7});
        const std::vector<std::string> cards = cardsOf(deal);
        QCOMPARE(std::set(cards.begin(), cards.end()).size(), 18U);
        for (const DealtRound& round : deal.rounds) {
            std::set<std::string> rounds;
            for (const auto& [task, solution] : round.tasks) {
                rounds.insert(std::ranges::find(deck.cards, task.card, &Card::id)->round);
                QVERIFY(facesOfTask(task.number, 2, dieOf(deck)).contains(round.die));
                PlayBoard board(task);
                QVERIFY(task.effort && board.apply(solution) && board.verdict() == BoardVerdict::Complete);
            }
            QCOMPARE(rounds.size(), 1U);
        }
        QCOMPARE(std::ranges::count(cards, deal.race->tasks.front().task.card), 0);
        QCOMPARE(cardsOf(*dealGame(index, {.seats = 2, .seed = 7})), cards);
        QVERIFY(cardsOf(*dealGame(index, {.seats = 2, .seed = 8})) != cards);
    }

    void aGameOfAllTiersClimbs() {
        Deck deck = deckOfRounds(14, 1);
        deck.tiers.push_back({.id = "hard", .seconds = 30});
        deck.cards[0].tier = deck.cards[1].tier = "hard";
        const auto deal = dealGame(DeckIndex(deck), {});
        std::vector<int> clocks;
        for (const DealtRound& round : deal->rounds)
            clocks.push_back(round.tasks.front().task.seconds);
        QCOMPARE(clocks, (std::vector{60, 60, 60, 60, 60, 60, 60, 30, 30}));
    }

    void saysWhichCardsAreMissing() {
        Deck deck = deckOfRounds(7, 4);
        deck.cards.pop_back();
        const DeckIndex index(deck);
        const auto missing = missingCards(index, {.tier = "easy", .seats = 4});
        QCOMPARE(missing->roundsPossible, 6);
        QCOMPARE(missing->newRounds, 2);
        QCOMPARE(missing->cards(), 9);
        const QStringList lines = sentence(*missing).split(u'\n');
        QVERIFY(lines[0].contains(u"“Easy” lacks 9 card") && lines[1].contains(u"“r7” needs 1 more"));
        QCOMPARE(dealGame(index, {.seats = 4}).error().cards(), 9);
        QCOMPARE(dealGame(index, {.seats = 4, .rounds = 6})->rounds.size(), 6U);
        QVERIFY(!missingCards(index, {.seats = 2}));
    }

    void leavesOutCardsThatCannotBePlayed() {
        Deck deck = deckOfRounds(10, 1);
        deck.cards[0].tasks = {{{"d"}}};
        QCOMPARE(std::ranges::count(cardsOf(*dealGame(DeckIndex(deck), {})), "E1"), 0);
        deck.cards[1].tasks = {{}};
        QCOMPARE(dealGame(DeckIndex(deck), {}).error().unplayable, (std::vector<std::string>{"E1", "E2"}));
    }
};

const bool gameDealTestAdded = addSuite<GameDealTest>();

} // namespace
} // namespace cubewright::testing

#include "game_deal_test.moc"
