#pragma once

#include "deck/generator/dealer.h"

// Proofs that the box cannot serve even one roll of a round without locked cards.

namespace cubewright {

/// Whether no choice of the box's pieces adds up to a roll, whatever the tasks are.
bool boxIsTooSmall(const DealRequest& request);
/// Whether no tasks of the pool, as it is, are within the stock together. False if that takes too long to tell.
bool poolOutrunsTheBox(const DealRequest& request);

} // namespace cubewright
