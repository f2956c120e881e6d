#pragma once

#include "base/support/job.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace cubewright::twisty {

/// Lets one thread at a time make a table. Unlike waiting for a mutex, waiting here ends when the job is stopped.
class Gate {
public:
    /// Does not call `work` if the job is stopped before its turn.
    void pass(const Job& job, const std::function<void()>& work);

private:
    std::mutex m_mutex;
    std::condition_variable_any m_opened;
    bool m_taken = false;
};

} // namespace cubewright::twisty
