#include "base/support/random.h"
#include "deck/generator/generator.h"
#include "deck/generator/reroll.h"
#include "deck/requests.h"
#include "support/decks.h"
#include "support/suites.h"

#include <QTest>

namespace cubewright::testing {
namespace {

Deck dealt(Deck request) {
    request.tiers.resize(2);
    return *generateDeck(request, {.seed = "first"}, {});
}

std::set<std::string> changedBetween(const Deck& before, const Deck& after) {
    std::set<std::string> ids;
    for (std::size_t card = 0; card < before.cards.size(); ++card) {
        if (before.cards[card] != after.cards.at(card))
            ids.insert(after.cards[card].id);
    }
    return ids;
}

class RerollTest : public QObject {
    Q_OBJECT

private slots:
    void exactlyTheNamedCardsChangeAndTheGuaranteesHold() {
        Deck box = builtInDeck("box");
        for (Tier& tier : box.tiers) {
            tier.rounds = 2;
            tier.tasks = 3;
        }
        Random random(1);
        for (Deck deck : {dealt(builtInDeck("starter")), dealt(box)}) {
            for (const std::size_t chanceInFour : {1, 1, 2, 4}) {
                std::set<std::string> named;
                for (const Card& card : deck.cards) {
                    if (random.below(4) < chanceInFour)
                        named.insert(card.id);
                }
                const auto rolled = rerollCards(deck, named, std::to_string(random.next()), {});
                QVERIFY(rolled);
                QCOMPARE(changedBetween(deck, *rolled), named);
                QCOMPARE(brokenGuarantee(*rolled), "");
                QCOMPARE(rolled->seed, "first");
                deck = *rolled;
            }
        }
    }

    void lockedCardsStay() {
        Deck deck = dealt(builtInDeck("starter"));
        deck.cards[0].locked = true;
        const auto rolled = rerollCards(deck, {"easy-01", "easy-02"}, "again", {});
        QCOMPARE(changedBetween(deck, *rolled), std::set<std::string>{"easy-02"});
    }

    void shortRoundsAndCardsWithoutOneKeepTheirSize() {
        Deck deck = dealt(builtInDeck("starter"));
        deck.cards[0].round.clear();
        const auto rolled = rerollCards(deck, {"easy-01", "easy-02"}, "again", {});
        QCOMPARE(rolled->cards.size(), deck.cards.size());
        QCOMPARE(changedBetween(deck, *rolled), (std::set<std::string>{"easy-01", "easy-02"}));
    }

    void onlyAFaultInTheSameRoundIsInTheWay() {
        Deck deck = dealt(builtInDeck("starter"));
        deck.cards[0].tasks[0].pieces.pop_back();
        QVERIFY(rerollCards(deck, {"easy-05"}, "again", {}));
        QCOMPARE(rerollCards(deck, {"easy-02"}, "again", {}).error().subject, "easy-01");
        QCOMPARE(brokenGuarantee(*rerollCards(deck, {"easy-01"}, "again", {})), "");
    }
};

const bool rerollTestAdded = addSuite<RerollTest>();

} // namespace
} // namespace cubewright::testing

#include "reroll_test.moc"
