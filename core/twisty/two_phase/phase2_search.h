#pragma once

#include "twisty/state/move.h"
#include "twisty/two_phase/candidates.h"
#include "twisty/two_phase/cutoff.h"
#include "twisty/two_phase/phase2_table.h"

#include <optional>

namespace cubewright::twisty {

/// The shortest whole solution from a candidate that has at most `maxMoves`. It does not depend on the table.
std::optional<Moves> complete(const Candidate& candidate, int maxMoves, const Phase2Table& table, Cutoff& cutoff);

} // namespace cubewright::twisty
