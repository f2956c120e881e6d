#pragma once

#include "command.h"
#include "deck/model/task_solver.h"

namespace cubewright::cli {

/// The fields that `--take-apart` adds to a task.
Json partingJson(const DeckIndex& index, TaskRef ref, const TakenApart& parted, bool withPlans);
/// Each first level with the number of its solutions, and then those that are undecided.
QString levelsText(const TakenApart& parted);
QString plansText(const DeckIndex& index, TaskRef ref, const TakenApart& parted);

} // namespace cubewright::cli
