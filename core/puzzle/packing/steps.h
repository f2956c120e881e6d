#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

// Work is bounded in steps and never in time, so that a search is cut at the same point on every machine. A step is
// one node of a small puzzle's search; `costOfAStep` converts.

namespace cubewright {

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// What one task gets where it must not keep others waiting: a second or two.
inline constexpr std::uint64_t defaultSteps = 15'000'000;
inline constexpr std::uint64_t largestBudget = 1'000'000'000'000'000;

/// For a user who asks for more than was tried.
constexpr std::uint64_t moreStepsThan(std::uint64_t tried) {
    return std::clamp(10 * std::min(tried, largestBudget), defaultSteps, largestBudget);
}

} // namespace cubewright
