#pragma once

#include "deck/model/task_facts.h"

#include <QByteArray>
#include <QCache>

#include <mutex>

namespace cubewright {

/// Keeps the facts of tasks from one state of a deck to the next, so that only what an edit changed is solved again.
/// Once it is full, it forgets those that were used least recently. Any thread may use it.
class TaskMemory {
public:
    /// The default holds the largest deck.
    explicit TaskMemory(qsizetype mostBytes = qsizetype{48} << 20) : m_facts(mostBytes) {}

    /// A digest of all that the facts depend on.
    static QByteArray keyOf(const DeckIndex& index, TaskRef ref, const TaskQuestion& question);

    std::optional<TaskFacts> recall(const QByteArray& key);
    void keep(const QByteArray& key, const TaskFacts& facts);

private:
    std::mutex m_mutex;
    QCache<QByteArray, TaskFacts> m_facts;
};

} // namespace cubewright
