#pragma once

#include "base/support/job.h"
#include "twisty/optimal/far_filters.h"
#include "twisty/state/cubies.h"
#include "twisty/two_phase/cutoff.h"
#include "twisty/two_phase/phase1_table.h"

#include <optional>

namespace cubewright::twisty {

/// One round of IDA* on all the job's threads: the first solution of `length` moves, in the order of the moves.
/// There must be no shorter one. The filters, if there are any, only make it faster.
std::optional<Moves> findOfLength(const Cubies& state, int length, const Phase1Table& table, const FarFilters* filters,
                                  Cutoff& cutoff, const Job& job);

} // namespace cubewright::twisty
