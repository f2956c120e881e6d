#pragma once

#include "cube/cubies.h"
#include "optimal/far_filters.h"
#include "support/job.h"
#include "two_phase/cutoff.h"
#include "two_phase/phase1_table.h"

#include <optional>

namespace cubewright::cube {

/// One round of IDA* on all the job's threads: the first solution of `length` moves, in the order of the moves.
/// There must be no shorter one. The filters, if there are any, only make it faster.
std::optional<Moves> findOfLength(const Cubies& state, int length, const Phase1Table& table, const FarFilters* filters,
                                  Cutoff& cutoff, const Job& job);

} // namespace cubewright::cube
