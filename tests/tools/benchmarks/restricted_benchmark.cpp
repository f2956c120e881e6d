#include "twisty/restricted/restricted.h"
#include "twisty/state/scramble.h"

#include <benchmark/benchmark.h>

#include <string_view>

namespace cubewright::twisty {
namespace {

/// Well-mixed states of the faces' group, without the time for the tables.
void restricted(benchmark::State& run, std::string_view letters) {
    FaceSet faces{0};
    for (const char letter : letters)
        faces = faces.with(*faceOf(letter));
    const auto solver = makeRestrictedSolver(faces);
    solver->prepare(1, {}, {});
    Random random(1);
    double moves = 0;
    for ([[maybe_unused]] const auto iteration : run) {
        Moves scramble = randomMoves(random, 400);
        std::erase_if(scramble, [&](Move move) { return !faces.contains(move.face()); });
        const Request request{.state = applyAll(Cubies(), scramble), .timeout = std::nullopt, .faces = faces};
        moves += static_cast<double>(solver->solve(request, {}, {})->moves.size());
    }
    run.counters["moves"] = benchmark::Counter(moves, benchmark::Counter::kAvgIterations);
}

BENCHMARK_CAPTURE(restricted, RU, "RU")->Iterations(30)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(restricted, RUF, "RUF")->Iterations(30)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(restricted, URFDL, "URFDL")->Iterations(30)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cubewright::twisty
