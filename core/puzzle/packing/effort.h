#pragma once

#include "base/support/job.h"
#include "puzzle/packing/puzzle.h"

#include <optional>

namespace cubewright {

/// The placements that a player can expect to try before the first solution. The player fills a cube that the fewest
/// placements cover (any such cube equally likely), tries those in random order, and takes a piece back when stuck.
struct Effort {
    /// Up to so many pieces the effort is exact. Above, it is the mean of seeded games.
    static constexpr int mostPiecesForExact = 8;

    double tries = 0;
    bool estimated = false;
    std::uint64_t nodes = 0; ///< the work that it took to find out
};

/// The same to the last bit however the target is turned. There is none for a puzzle with no solution, with optional
/// cubes or with spare pieces, or once the job is stopped.
std::optional<Effort> effortOf(const Puzzle& puzzle, const Job& job = {});
/// For a puzzle that is known to have a solution, and has neither optional cubes nor spare pieces.
std::optional<Effort> effortOfSolvable(const Puzzle& puzzle, const Job& job = {});

} // namespace cubewright
