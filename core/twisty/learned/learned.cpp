#include "twisty/learned/learned.h"

#include "twisty/learned/beam.h"
#include "twisty/learned/endings.h"
#include "twisty/state/settings.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <mutex>
#include <optional>
#include <system_error>
#include <utility>

namespace cubewright::twisty {
namespace {

/// Each beam looks for a shorter solution than the one before. So a slow machine has one early, and a fast one a
/// good one.
constexpr std::array<std::size_t, 6> widths{128, 512, 2048, 8192, 32'768, 131'072};
/// Wider beams are only for a cube that has no solution within the limit yet.
constexpr std::size_t usualBeams = 3;
/// A beam that has not arrived by then has lost its way, and a wider one is the better use of the time.
constexpr int longestSolution = 32;

/// How much of the usual work is done before this beam. The further beams share the last tenth.
double shareBefore(std::size_t beam) {
    constexpr std::array<double, widths.size() + 1> shares{0, 0.06, 0.25, 0.9, 0.94, 0.97, 1};
    return shares.at(beam);
}

class LearnedSolver : public Solver {
public:
    explicit LearnedSolver(std::string modelPath) : m_modelPath(std::move(modelPath)) {}

    std::string version() const override { return "1.0"; }

    std::optional<Error> prepare(std::size_t /*states*/, const Job& job, const Listener&) override {
        if (const auto loaded = network(); !loaded)
            return loaded.error();
        Endings::shared();
        return job.stopped() ? std::optional(Error{.cause = Error::Cause::Cancelled}) : std::nullopt;
    }

    Answer solve(const Request& request, const Job& job, const Listener& listener) override {
        const auto loaded = network();
        if (!loaded)
            return loaded.error();
        BeamLimits limits{.moves = std::min(request.maxMoves, longestSolution)};
        if (request.timeout)
            limits.deadline = std::chrono::steady_clock::now() + *request.timeout;

        std::optional<Solution> best;
        for (std::size_t beam = 0; beam < widths.size() && !(best && (request.first || beam >= usualBeams)); ++beam) {
            limits.width = widths[beam];
            const Result<Moves, Error> moves =
                searchBeam(**loaded, request.state, limits, job.part(shareBefore(beam), shareBefore(beam + 1)));
            if (moves) {
                best = {.algorithm = &learnedSolver, .version = version(), .moves = *moves};
                limits.moves = static_cast<int>(moves->size()) - 1;
                listener.better(*moves);
            } else if (moves.error().cause != Error::Cause::MaxMovesExceeded) {
                if (!best)
                    return moves.error();
                best->cutShort = true;
                break;
            }
        }
        if (!best)
            return Error{.cause = Error::Cause::MaxMovesExceeded, .limit = limits.moves};
        return std::move(*best);
    }

private:
    /// A user's file is loaded again when it has changed, and a failure is not remembered: they may put it right.
    Result<std::shared_ptr<const Network>, Error> network() {
        const std::scoped_lock lock(m_mutex);
        std::error_code missing;
        const std::filesystem::file_time_type written = std::filesystem::last_write_time(m_modelPath, missing);
        if (!m_network || written != m_written) {
            auto loaded = loadNetwork(m_modelPath);
            if (!loaded)
                return loaded;
            m_network = *loaded;
            m_written = written;
        }
        return m_network;
    }

    std::string m_modelPath;
    std::mutex m_mutex;
    std::shared_ptr<const Network> m_network;
    std::filesystem::file_time_type m_written;
};

} // namespace

constinit const SolverKind learnedSolver{
    .id = "slm",
    //: The solver that uses a neural network.
    .name = QT_TRANSLATE_NOOP("CubeMessages", "Learned"),
    .description = QT_TRANSLATE_NOOP("CubeMessages", "A small neural network guides a beam search."),
    .colour = 0xe0567c,
    .make = [](const Settings& settings) { return makeLearnedSolver(settings.model); },
    .takesModel = true,
    .isLearned = true};

std::unique_ptr<Solver> makeLearnedSolver(std::string modelPath) {
    return std::make_unique<LearnedSolver>(std::move(modelPath));
}

} // namespace cubewright::twisty
