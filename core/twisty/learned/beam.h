#pragma once

#include "base/support/job.h"
#include "twisty/learned/network.h"

#include <chrono>
#include <cstddef>

namespace cubewright::twisty {

struct BeamLimits {
    std::size_t width = 1;
    int moves = 0;
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
};

/// Goes forward move by move, keeping the states that the network likes best, until one has a known ending.
/// Fails with `MaxMovesExceeded`, `Timeout`, `Cancelled` or `BadModel`.
Result<Moves, Error> searchBeam(const Network& network, const Cubies& start, const BeamLimits& limits, const Job& job);

} // namespace cubewright::twisty
