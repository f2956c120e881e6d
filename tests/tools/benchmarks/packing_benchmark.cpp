#include "deck/census/census.h"
#include "deck/generator/generator.h"
#include "deck/model/deck_index.h"
#include "deck/storage/deck_file.h"
#include "puzzle/packing/solver.h"
#include "stopping.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <set>

namespace cubewright {
namespace {

Job jobFor(const benchmark::State& state) {
    return {.threads = static_cast<int>(state.range(0))};
}

void onOneAndTwoThreads(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
}

Puzzle puzzleOf(const char* file, const char* card) {
    const Deck deck = *loadDeckOrSet(QStringLiteral(TEST_DATA "/") + QLatin1String(file));
    const std::size_t place = std::ranges::find(deck.cards, card, &Card::id) - deck.cards.begin();
    return DeckIndex(deck).puzzleOf({place, 0});
}

void packing(benchmark::State& state, const char* file, const char* card) {
    const Puzzle puzzle = puzzleOf(file, card);
    for ([[maybe_unused]] const auto iteration : state) {
        const SolveResult result = solve(puzzle, {}, jobFor(state));
        state.counters["nodes"] = static_cast<double>(result.nodes);
        state.counters["arrangements"] = static_cast<double>(result.counts.arrangements);
    }
}

/// The same box in each of its six positions. The work should hardly differ.
void turnedTarget(benchmark::State& state, const char* card) {
    const Puzzle given = puzzleOf("speed.cubedeck", card);
    std::set<Target> positions;
    for (const Isometry& rotation : rotations())
        positions.insert(transformed(given.target, rotation));
    std::set<std::uint64_t> nodes;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Target& position : positions) {
            Puzzle turned = given;
            turned.target = position;
            nodes.insert(solve(turned, {}, {}).nodes);
        }
    }
    state.counters["fewestNodes"] = static_cast<double>(*nodes.begin());
    state.counters["mostNodes"] = static_cast<double>(*nodes.rbegin());
}

void stopPacking(benchmark::State& state) {
    const Puzzle puzzle = puzzleOf("large.cubedeck", "y25-5x5x5");
    timeStopping(state, std::chrono::seconds(1), [&](const Job& job) { solve(puzzle, {}, job); });
}

void stopCensus(benchmark::State& state) {
    const Deck deck = *loadDeckOrSet(QStringLiteral("box"));
    const DeckIndex index(deck);
    timeStopping(state, std::chrono::seconds(1),
                 [&](const Job& job) { benchmark::DoNotOptimize(takeCensus(index, deck.tiers.back(), {}, job)); });
}

void stopGenerating(benchmark::State& state) {
    const Deck deck = *loadDeckOrSet(QStringLiteral("box"));
    timeStopping(state, std::chrono::milliseconds(500),
                 [&](const Job& job) { benchmark::DoNotOptimize(generateDeck(deck, {.seed = "1"}, job)); });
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
BENCHMARK_CAPTURE(turnedTarget, 6x10, "pentominoes-6x10")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(turnedTarget, 3x4x5, "pentominoes-3x4x5")->Unit(benchmark::kMillisecond);
BENCHMARK(stopPacking)->Apply(atFiveMoments);
BENCHMARK(stopCensus)->Apply(atFiveMoments);
BENCHMARK(stopGenerating)->Apply(atFiveMoments);

} // namespace
} // namespace cubewright
