#include "base/support/random.h"
#include "deck/generator/generator.h"
#include "deck/storage/deck_file.h"
#include "game/rules/hint.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

namespace cubewright {
namespace {

/// From empty to crowded, and mostly dead ends.
std::vector<PlayBoard> muddledBoards(const Deck& deck) {
    constexpr std::size_t count = 200;
    const DeckIndex index(deck);
    Random random(1);
    std::vector<PlayBoard> boards;
    while (boards.size() < count) {
        PlayBoard board(*playTaskOf(index, index.tasks()[random.below(index.tasks().size())]));
        const Cells& cubes = board.task().target.required;
        for (std::size_t thrown = 0; thrown < boards.size() % 40 * 4; ++thrown) {
            const auto piece = static_cast<int>(random.below(board.layout().size()));
            const Cells turned = rotations()[random.below(rotations().size())](board.task().pieces[piece].cells);
            const Cell shift = cubes[random.below(cubes.size())] - turned.front();
            board.apply({{piece, board.drop(piece, moved(turned, shift)).cells}});
        }
        boards.push_back(board);
    }
    return boards;
}

/// A built-in set with only one of its cards, or else dealt for only one of its tiers.
Deck deckOf(const char* set, const std::string& only) {
    Deck deck = *loadDeckOrSet(QString::fromLatin1(set));
    if (!deck.cards.empty()) {
        std::erase_if(deck.cards, [&](const Card& card) { return card.id != only; });
        return deck;
    }
    std::erase_if(deck.tiers, [&](const Tier& tier) { return tier.id != only; });
    deck.tiers.front().rounds = 2;
    deck.seed = "benchmark";
    return *generateDeck(deck, {}, {});
}

void gameHint(benchmark::State& state, const char* set, const char* only) {
    const std::vector<PlayBoard> boards = muddledBoards(deckOf(set, only));
    std::size_t next = 0;
    std::clock_t worst = 0;
    for (auto _ : state) {
        const std::clock_t start = std::clock();
        benchmark::DoNotOptimize(hintFor(boards[next++ % boards.size()]));
        worst = std::max(worst, std::clock() - start);
    }
    state.counters["worst_ms"] = 1000.0 * static_cast<double>(worst) / CLOCKS_PER_SEC;
}

void gameDrop(benchmark::State& state) {
    const std::vector<PlayBoard> boards = muddledBoards(deckOf("box", "expert"));
    std::size_t next = 0;
    for (auto _ : state) {
        const PlayBoard& board = boards[next++ % boards.size()];
        benchmark::DoNotOptimize(board.drop(0, board.task().pieces.front().cells));
    }
}

BENCHMARK_CAPTURE(gameHint, starter_expert, "starter", "expert")->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(gameHint, box_expert, "box", "expert")->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(gameHint, soma, "soma", "cube")->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(gameHint, pentominoes_6x10, "pentominoes", "6x10")->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(gameDrop)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace cubewright
