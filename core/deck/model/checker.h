#pragma once

#include "deck/model/problem.h"

namespace cubewright {

/// Everything that is wrong with a deck, in the order of its cards and tasks.
std::vector<Problem> checkDeck(const Deck& deck, const Job& job);

} // namespace cubewright
