#include "stopping.h"
#include "twisty/optimal/filter_keeper.h"
#include "twisty/optimal/optimal_search.h"
#include "twisty/state/scramble.h"
#include "twisty/two_phase/phase_tables.h"
#include "twisty/two_phase/two_phase_search.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <memory>
#include <optional>

namespace cubewright::twisty {
namespace {

/// The deep ones come from the user's cache folder, and are built there if need be.
std::shared_ptr<const PhaseTables> tablesOf(TableDepth depth) {
    if (depth == TableDepth::Shallow)
        return PhaseTables::build(depth, {});
    PhaseTableKeeper::shared().deepen({.threads = allCores()});
    return PhaseTableKeeper::shared().get({});
}

/// Each iteration is one state. The counts of nodes and moves are the same on every machine, on one thread.
template <typename Solve>
void solveEach(benchmark::State& run, const Solve& solve) {
    Random random(1);
    Cutoff cutoff({}, deadlineAfter(std::nullopt));
    double moves = 0;
    double longest = 0;
    for ([[maybe_unused]] auto iteration : run) {
        const auto length = static_cast<double>(solve(random, cutoff).size());
        moves += length;
        longest = std::max(longest, length);
    }
    run.counters["nodes"] = {static_cast<double>(cutoff.nodes()), benchmark::Counter::kAvgIterations};
    run.counters["moves"] = {moves, benchmark::Counter::kAvgIterations};
    run.counters["longest"] = longest;
}

void twoPhase(benchmark::State& run, TableDepth depth, int maxMoves, bool first) {
    const auto tables = tablesOf(depth);
    const Job job{.threads = static_cast<int>(run.range(0))};
    solveEach(run, [&](Random& random, Cutoff& cutoff) {
        const Request request{.state = randomState(random), .maxMoves = maxMoves, .first = first};
        return searchTwoPhase(request, *tables, cutoff, job)->moves;
    });
}

/// IDA* alone, from one move up, on scrambles of a length. Nearly all of them need that many moves.
void optimal(benchmark::State& run, int scrambleMoves) {
    const auto tables = tablesOf(TableDepth::Deep);
    const FarFilters* filters = FilterKeeper::shared().get({.threads = allCores()}, {});
    const Job job{.threads = static_cast<int>(run.range(0))};
    solveEach(run, [&](Random& random, Cutoff& cutoff) {
        const Cubies state = applyAll({}, randomMoves(random, scrambleMoves));
        std::optional<Moves> moves;
        for (int length = 1; !moves; ++length)
            moves = findOfLength(state, length, tables->phase1, filters, cutoff, job);
        return *moves;
    });
}

void buildPhaseTables(benchmark::State& run, TableDepth depth) {
    for ([[maybe_unused]] auto iteration : run)
        benchmark::DoNotOptimize(PhaseTables::build(depth, {.threads = static_cast<int>(run.range(0))}));
}

void stopOptimalSearch(benchmark::State& run) {
    const auto tables = tablesOf(TableDepth::Deep);
    const FarFilters* filters = FilterKeeper::shared().get({.threads = allCores()}, {});
    Random random(1);
    const Cubies state = randomState(random);
    timeStopping(run, std::chrono::seconds(1), [&](const Job& job) {
        Cutoff cutoff(job.stop, deadlineAfter(std::nullopt));
        findOfLength(state, 18, tables->phase1, filters, cutoff, job);
    });
}

void stopBuildingOptimalTables(benchmark::State& run) {
    timeStopping(run, std::chrono::seconds(8), [](const Job& job) { FarFilters().build(job); });
}

void oneThread(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("threads")->Arg(1)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(twoPhase, defaultShallow, TableDepth::Shallow, 100, false)->Apply(oneThread)->Iterations(1000);
BENCHMARK_CAPTURE(twoPhase, defaultDeep, TableDepth::Deep, 100, false)->Apply(oneThread)->Iterations(1000);
BENCHMARK_CAPTURE(twoPhase, firstTo21, TableDepth::Deep, 21, true)->Apply(oneThread)->Iterations(2000);
BENCHMARK_CAPTURE(twoPhase, firstTo20, TableDepth::Deep, 20, true)->Apply(oneThread)->Iterations(2000);
BENCHMARK_CAPTURE(twoPhase, firstTo18, TableDepth::Deep, 18, true)->Apply(oneThread)->Arg(2)->Iterations(8);
BENCHMARK_CAPTURE(optimal, at16, 16)->Apply(oneThread)->Arg(2)->Iterations(20);
BENCHMARK_CAPTURE(optimal, at17, 17)->Apply(oneThread)->Arg(2)->Iterations(5);
BENCHMARK_CAPTURE(buildPhaseTables, shallow, TableDepth::Shallow)->Apply(oneThread)->Iterations(3);
BENCHMARK_CAPTURE(buildPhaseTables, deep, TableDepth::Deep)->Apply(oneThread)->Arg(2)->Iterations(3);
BENCHMARK(stopOptimalSearch)->Apply(atFiveMoments);
BENCHMARK(stopBuildingOptimalTables)->Apply(atFiveMoments);

} // namespace
} // namespace cubewright::twisty
