#pragma once

#include "deck/model/deck_index.h"

namespace cubewright {

/// Equal for two tasks that have the same shapes, and targets that a rotation makes the same.
struct TaskKey {
    int target = 0;
    std::vector<std::pair<int, Copies>> supply;

    auto operator<=>(const TaskKey&) const = default;
};

/// A task's key, and that of its mirror image made of the pieces' twins, if the deck has those.
struct TaskIdentity {
    TaskKey key;
    std::optional<TaskKey> mirrorKey;
};

/// Numbers targets up to rotation, so that keys are small.
class TaskKeys {
public:
    struct TargetNumbers {
        int own = 0;
        int mirrored = 0;
    };

    explicit TaskKeys(const DeckIndex& index) : m_index(index) {}

    TargetNumbers numbersOf(const Target& target);
    TaskIdentity identify(TargetNumbers target, const std::map<int, Copies>& supply) const;

private:
    int numberOf(const Target& target);

    const DeckIndex& m_index;
    std::map<Target, int> m_numbers;
};

} // namespace cubewright
