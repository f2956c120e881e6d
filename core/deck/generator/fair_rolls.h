#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

namespace cubewright {

/// The efforts of a roll so far.
struct EffortRange {
    double lowest = std::numeric_limits<double>::infinity();
    double highest = 0;

    EffortRange with(double effort) const { return {std::min(lowest, effort), std::max(highest, effort)}; }
};

/// Tasks from which some seats are served in every roll.
struct EffortQueue {
    std::vector<double> efforts; ///< rising
    std::size_t seats = 1;
};

/// The most fair rolls, up to `wanted`, that the queues can make if each roll also has the efforts of `given`.
/// Taking neighbours from the lowest effort up cannot be beaten, so this is a bound for any dealer.
std::size_t mostFairRolls(const std::vector<EffortQueue>& queues, std::optional<double> fairness, std::size_t wanted,
                          EffortRange given = {});

} // namespace cubewright
