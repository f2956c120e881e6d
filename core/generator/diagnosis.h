#pragma once

#include "generator/dealer.h"

namespace cubewright {

/// Whether the box is too small for one roll, whatever the tasks are.
bool boxIsTooSmall(const DealRequest& request);
/// Whether the pool, as it is, has enough tasks left, on enough footprints and with close enough efforts.
bool isWorthDealing(const DealRequest& request, std::uint64_t needed);
bool hasLostTasksToOtherTiers(const DealRequest& request);
/// Names the rule that binds a tier which could not be dealt, and says whether that is proved.
Refusal diagnose(const DealRequest& request, std::uint64_t needed, const Job& job);

} // namespace cubewright
