#pragma once

#include "base/support/job.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace cubewright {

inline void atFiveMoments(benchmark::internal::Benchmark* run) {
    run->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
}

/// Times how long `work` takes to return once it is told to stop, at moments spread evenly up to `latest`.
inline void timeStopping(benchmark::State& run, std::chrono::milliseconds latest,
                         const std::function<void(const Job&)>& work) {
    double longest = 0;
    int moment = 0;
    for ([[maybe_unused]] const auto iteration : run) {
        std::jthread worker([&](std::stop_token stop) { work({.threads = allCores(), .stop = std::move(stop)}); });
        std::this_thread::sleep_for(latest * ++moment / run.max_iterations);
        const auto asked = std::chrono::steady_clock::now();
        worker.request_stop();
        worker.join();
        const std::chrono::duration<double> waited = std::chrono::steady_clock::now() - asked;
        run.SetIterationTime(waited.count());
        longest = std::max(longest, waited.count());
    }
    run.counters["longestMs"] = longest * 1000;
}

} // namespace cubewright
