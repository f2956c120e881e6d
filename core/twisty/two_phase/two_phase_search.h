#pragma once

#include "base/support/job.h"
#include "twisty/state/solver.h"
#include "twisty/two_phase/cutoff.h"
#include "twisty/two_phase/phase_tables.h"

namespace cubewright::twisty {

/// The search behind the two-phase solver. The cutoff stands in for the request's timeout.
Answer searchTwoPhase(const Request& request, const PhaseTables& tables, Cutoff& cutoff, const Job& job,
                      const Listener& listener = {});

/// The version that its solutions carry. It goes up whenever the moves for some request change.
inline constexpr const char* twoPhaseVersion = "1.0";

} // namespace cubewright::twisty
