#include "game/rules/prizes.h"
#include "game/rules/seat_state.h"
#include "support/suites.h"

#include <QTest>

#include <set>

namespace cubewright::testing {
namespace {

using namespace std::chrono_literals;

class GameRulesTest : public QObject {
    Q_OBJECT

private slots:
    void allowsExactlyTheListedTransitions() {
        using enum SeatState;
        const std::set<std::pair<SeatState, SeatState>> always{{MainMenu, LevelSelect},
                                                               {MainMenu, Playing},
                                                               {LevelSelect, MainMenu},
                                                               {LevelSelect, Playing},
                                                               {Playing, Paused},
                                                               {Playing, PuzzleSolved},
                                                               {Playing, TimeUp},
                                                               {Paused, Playing},
                                                               {Paused, MainMenu},
                                                               {TimeUp, RoundComplete},
                                                               {RoundComplete, Playing},
                                                               {RoundComplete, MainMenu},
                                                               {PuzzleSolved, RoundComplete},
                                                               {GameOver, MainMenu},
                                                               {RoundComplete, GameOver}};
        const std::array states{MainMenu, LevelSelect, Playing, Paused, PuzzleSolved, TimeUp, RoundComplete, GameOver};
        for (const SeatState from : states) {
            for (const SeatState to : states) {
                QCOMPARE(isAllowed(from, to, false), always.contains({from, to}));
                QCOMPARE(isAllowed(from, to, true), always.contains({from, to}) || (from == TimeUp && to == GameOver));
            }
        }
    }

    void theBonusNeedsOverAHalfOrOverAQuarter() {
        QCOMPARE(timeBonus(0ms, 45s), 2);
        QCOMPARE(timeBonus(22'499ms, 45s), 2);
        QCOMPARE(timeBonus(22'500ms, 45s), 1);
        QCOMPARE(timeBonus(33'749ms, 45s), 1);
        QCOMPARE(timeBonus(33'750ms, 45s), 0);
        QCOMPARE(timeBonus(45s, 45s), 0);
    }

    void infiniteGivesAGemForEachPlace() {
        Gems bag;
        Random random(1);
        const auto prizes = prizesOf(PrizeMode::Infinite, {50s, 10s, 40s, 55s}, 60s, bag, random);
        QCOMPARE(prizes,
                 (std::vector<Winnings>{{{{0, 0, 1, 0}}}, {{{1, 0, 0, 0}}, 2}, {{{0, 1, 0, 0}}, 1}, {{{0, 0, 0, 1}}}}));
        QCOMPARE(prizes[1].points(), 6);
    }

    void equalTimesShareAPlace() {
        const FinishTimes times{50s, 50s, {}, 51s};
        QCOMPARE(placesOf(times), (std::vector{1, 1, 0, 3}));
        Gems bag;
        Random random(1);
        QCOMPARE(prizesOf(PrizeMode::Infinite, times, 60s, bag, random),
                 (std::vector<Winnings>{{{{1, 0, 0, 0}}}, {{{1, 0, 0, 0}}}, {}, {{{0, 0, 1, 0}}}}));
    }

    void finiteGivesFixedGemsAndADraw() {
        for (const PrizeMode mode : {PrizeMode::Finite, PrizeMode::Classic}) {
            Gems bag{{9, 1, 0, 1}};
            Random random(1);
            const int bonus = mode == PrizeMode::Finite ? 2 : 0;
            QCOMPARE(
                prizesOf(mode, {2s, 1s, 3s, {}}, 60s, bag, random),
                (std::vector<Winnings>{{{{1, 0, 0, 1}}, bonus}, {{{1, 1, 0, 0}}, bonus}, {{{1, 0, 0, 0}}, bonus}, {}}));
            QCOMPARE(bag, (Gems{{6, 0, 0, 0}}));
        }
    }

    void theBagRunsDry() {
        Gems bag{{0, 0, 2, 0}};
        Random random(1);
        QCOMPARE(prizesOf(PrizeMode::Finite, {58s, 59s}, 60s, bag, random),
                 (std::vector<Winnings>{{{{0, 0, 2, 0}}}, {}}));
        QCOMPARE(prizesOf(PrizeMode::Finite, {1s, 59s}, 60s, bag, random), (std::vector<Winnings>{{{}, 2}, {}}));
        QCOMPARE(secondClockPrizes({1s}, bag, random), std::vector<Winnings>(1));
        QCOMPARE(bag, Gems());
    }

    void everyGemIsAsLikelyAsAnyOther() {
        QCOMPARE(fullBag.count(), 58);
        Winnings drawn;
        Random random(1);
        for (int draw = 0; draw < 58'000; ++draw) {
            Gems bag = fullBag;
            drawn += secondClockPrizes({1s, 2s}, bag, random).front();
        }
        for (const Gem gem : allGems)
            QVERIFY(std::abs(drawn.gems[gem] - 1000 * fullBag[gem]) < 500);
    }

    void pointsRankBeforeGems() {
        QCOMPARE(ranksOf({{{{1, 0, 0, 0}}}, {{{0, 0, 2, 0}}}, {{{0, 0, 0, 3}}}, {{{0, 1, 0, 1}}}}),
                 (std::vector{3, 1, 4, 1}));
    }
};

const bool gameRulesTestAdded = addSuite<GameRulesTest>();

} // namespace
} // namespace cubewright::testing

#include "game_rules_test.moc"
