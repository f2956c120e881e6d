#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace cubewright {

/// How a long computation runs. What it returns after a stop is partial, and only `solve` says how partial.
struct Job {
    int threads = 1;
    std::stop_token stop;
    /// Gets the share done, from 0 to 1. Called often, and only on the thread that started the job.
    std::function<void(double)> progress;

    bool stopped() const { return stop.stop_requested(); }
    void report(double share) const;
    /// The same job, for the stretch of the work between two shares.
    Job part(double from, double to) const;
    /// For work inside a loop that is already parallel: one thread, and no progress of its own.
    Job inner() const { return {.stop = stop}; }
};

int allCores();

/// Calls `work` for 0 to count - 1 on the job's threads, until the job is stopped.
void parallelFor(std::size_t count, const Job& job, const std::function<void(std::size_t)>& work);

/// Like parallelFor, for work that can use threads itself: a few items run in turn, each on all threads.
void shareThreads(std::size_t count, const Job& job, const std::function<void(std::size_t, const Job&)>& work);

} // namespace cubewright
