#include "twisty/learned/learned.h"
#include "twisty/methods/methods.h"
#include "twisty/state/scramble.h"

#include <benchmark/benchmark.h>

#include <memory>

namespace cubewright::twisty {
namespace {

/// Random states on one thread, with the default limits. Each iteration is one state.
void solveRandomStates(benchmark::State& run, const std::unique_ptr<Solver>& solver, int maxMoves, bool first) {
    if (solver->prepare(1, {}, {})) {
        run.SkipWithError("The solver cannot be prepared.");
        return;
    }
    Random random(1);
    double solved = 0;
    double moves = 0;
    for ([[maybe_unused]] auto iteration : run) {
        if (const Answer answer =
                solver->solve({.state = randomState(random), .maxMoves = maxMoves, .first = first}, {}, {})) {
            ++solved;
            moves += static_cast<double>(answer->moves.size());
        }
    }
    run.counters["solved"] = solved;
    run.counters["moves"] = moves / solved;
}

void layerByLayer(benchmark::State& run) {
    solveRandomStates(run, makeLayerByLayerSolver(), 200, false);
}

void cfop(benchmark::State& run) {
    solveRandomStates(run, makeCfopSolver(), 200, false);
}

void learned(benchmark::State& run) {
    solveRandomStates(run, makeLearnedSolver(), 100, run.range(0) != 0);
}

// The first solve in a program builds the method's tables, so a single iteration comes first and shows the cold start.
BENCHMARK(layerByLayer)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(layerByLayer)->Iterations(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(cfop)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(cfop)->Iterations(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(learned)->ArgName("first")->Arg(0)->Arg(1)->Iterations(60)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cubewright::twisty
