#pragma once

#include "base/support/job.h"
#include "base/support/result.h"
#include "twisty/state/solution.h"

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace cubewright::twisty {

/// What a solver is asked, with the defaults already filled in.
struct Request {
    Cubies state; ///< can be solved, and may be solved already
    int maxMoves = SolverKind().defaultMaxMoves;
    /// From the start of `Solver::solve`; none means no limit.
    std::optional<std::chrono::milliseconds> timeout = SolverKind().defaultTimeout;
    bool first = false;   ///< stop at the first solution within `maxMoves`
    Face cross = Face::D; ///< where the teaching methods start
    FaceSet faces;        ///< all six, except for the solver in `core/twisty/restricted`

    bool operator==(const Request&) const = default;
};

/// News from a running solver. Any of these may be empty. They are called on any thread, but one at a time.
struct Listener {
    std::function<void(const Moves&)> onBetter; ///< each is shorter than the one before
    std::function<void(int)> onLowerBound;      ///< no solution has fewer moves
    std::function<void(double)> onTables;       ///< the share of the tables that is built, only while building
    std::function<void(std::size_t)> onStoring; ///< it is about to build tables, and to write so many bytes

    void better(const Moves& moves) const;
    void lowerBound(int moves) const;
    void tables(double share) const;
};

using Answer = Result<Solution, Error>;

/// What all solvers share. Making one costs nothing, and several threads may use it at once.
class Solver {
public:
    virtual ~Solver() = default;

    virtual std::string version() const = 0;
    /// Loads or builds what it takes to solve so many states, so that this does not count as solving time. It costs
    /// next to nothing when that is done. A stop gives `Cancelled`.
    virtual std::optional<Error> prepare(std::size_t /*states*/, const Job&, const Listener&) { return std::nullopt; }
    /// Only after `prepare`. When time runs out or the job is stopped, it gives its best solution within the limit,
    /// marked `cutShort`; without one, `Timeout` or `Cancelled`. It sets `algorithm` and `version`.
    virtual Answer solve(const Request& request, const Job& job, const Listener& listener) = 0;
};

} // namespace cubewright::twisty
