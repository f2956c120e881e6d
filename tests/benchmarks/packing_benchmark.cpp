#include "census/census.h"
#include "deck/deck_index.h"
#include "generator/generator.h"
#include "packing/solver.h"
#include "storage/deck_file.h"

#include <benchmark/benchmark.h>

#include <algorithm>

namespace cubewright {
namespace {

Job jobFor(const benchmark::State& state) {
    return {.threads = static_cast<int>(state.range(0))};
}

void onOneAndTwoThreads(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
}

void packing(benchmark::State& state, const char* file, const char* card) {
    const Deck deck = *loadDeckOrSet(QStringLiteral(TEST_DATA "/") + QLatin1String(file));
    const std::size_t place = std::ranges::find(deck.cards, card, &Card::id) - deck.cards.begin();
    const Puzzle puzzle = DeckIndex(deck).puzzleOf({place, 0});
    for ([[maybe_unused]] const auto iteration : state) {
        const SolveResult result = solve(puzzle, {}, jobFor(state));
        state.counters["nodes"] = static_cast<double>(result.nodes);
        state.counters["arrangements"] = static_cast<double>(result.counts.arrangements);
    }
}

void census(benchmark::State& state, const char* set, std::size_t tier) {
    const Deck deck = *loadDeckOrSet(QLatin1String(set));
    const DeckIndex index(deck);
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["tasks"] = static_cast<double>(takeCensus(index, deck.tiers[tier], {}, jobFor(state))->tasks);
}

void generating(benchmark::State& state, const char* set) {
    const Deck deck = *loadDeckOrSet(QLatin1String(set));
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["cards"] = static_cast<double>(generateDeck(deck, {.seed = "1"}, jobFor(state))->cards.size());
}

BENCHMARK_CAPTURE(packing, 6x10, "speed.cubedeck", "pentominoes-6x10")->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(packing, 2x5x6, "speed.cubedeck", "pentominoes-2x5x6")->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(packing, 3x4x5, "speed.cubedeck", "pentominoes-3x4x5")->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(packing, bedlam, "large.cubedeck", "bedlam-4x4x4")->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(packing, y25, "large.cubedeck", "y25-5x5x5")->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(census, starterExpert, "starter", 3)->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(census, boxHard, "box", 2)->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(generating, box, "box")->Apply(onOneAndTwoThreads);

} // namespace
} // namespace cubewright
