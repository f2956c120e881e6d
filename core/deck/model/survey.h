#pragma once

#include "deck/model/task_facts.h"

namespace cubewright {

class TaskMemory;

/// How far the tasks of a deck are searched.
struct Survey {
    std::uint64_t steps = defaultSteps; ///< for each task's search, and as many for its effort
    TaskMemory* memory = nullptr;       ///< what it holds is not worked out again
};

/// Gets what is known so far. It is called on any thread, but never on two at once.
template <typename Findings>
using SoFar = std::function<void(const Findings&)>;

/// The facts of every task, in the order of the file, and the same on any number of threads. With `soFar` it takes a
/// glance at all tasks first, so that the hard ones keep no other waiting.
std::vector<TaskFacts> surveyTasks(const DeckIndex& index, const std::function<TaskQuestion(TaskRef)>& questionOf,
                                   const Survey& survey, const Job& job,
                                   const SoFar<std::vector<TaskFacts>>& soFar = {});

} // namespace cubewright
