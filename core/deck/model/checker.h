#pragma once

#include "deck/model/problem.h"
#include "deck/model/survey.h"

namespace cubewright {

/// Everything that is wrong with a deck, in the order of its cards and tasks. It claims only what it has proved, and
/// calls a task undecided whose steps run out before that.
std::vector<Problem> checkDeck(const Deck& deck, const Job& job, const Survey& survey = {},
                               const SoFar<std::vector<Problem>>& soFar = {});

} // namespace cubewright
