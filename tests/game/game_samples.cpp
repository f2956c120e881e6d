#include "game/game_samples.h"

#include <QTest>

namespace cubewright::testing {

Deck deckOfRounds(int rounds, int cardsInRound) {
    Deck deck{.pieces = {{.id = "d", .stock = 12, .cells = domino}, {.id = "l", .stock = 8, .cells = smallL}},
              .tiers = {{.id = "easy", .name = "Easy"}}};
    for (int card = 0; card < rounds * cardsInRound; ++card) {
        deck.cards.push_back({.id = "E" + std::to_string(card + 1),
                              .tier = "easy",
                              .round = "r" + std::to_string(card / cardsInRound + 1),
                              .footprint = FootprintRows{"###", "###"},
                              .height = 1,
                              .tasks = {{{"d", "d", "d"}}, {{"l", "l"}}}});
    }
    return deck;
}

PlayTask taskOf(const FootprintRows& footprint, int height, const std::vector<Cells>& pieces) {
    PlayTask task{.card = "card", .target = Card{.footprint = footprint, .height = height}.target()};
    for (const Cells& cells : pieces)
        task.pieces.push_back({.cells = normalised(cells)});
    return task;
}

GameSetup setupOf(const std::vector<SeatKind>& kinds, PrizeMode mode, std::uint64_t seed) {
    const Deck deck = deckOfRounds(roundsInGame, mostSeats);
    GameSetup setup{.deal = *dealGame(DeckIndex(deck), {.seats = static_cast<int>(kinds.size()), .seed = seed}),
                    .mode = mode,
                    .seed = seed};
    for (const SeatKind kind : kinds)
        setup.seats.push_back({std::string(1, static_cast<char>('A' + setup.seats.size())), kind});
    return setup;
}

bool comesTrue(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 120'000);
}

} // namespace cubewright::testing
