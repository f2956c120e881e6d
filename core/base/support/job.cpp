#include "base/support/job.h"

#include <QScopeGuard>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace cubewright {

void Job::report(double share) const {
    if (progress)
        progress(std::clamp(share, 0.0, 1.0));
}

Job Job::part(double from, double to) const {
    if (!progress)
        return *this;
    return {threads, stop, [whole = progress, from, to](double share) { whole(from + (to - from) * share); }};
}

int allCores() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallelFor(std::size_t count, const Job& job, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&](bool reports) {
        // If one thread throws, the others take no more work.
        const auto abandon = qScopeGuard([&] { next = count; });
        for (std::size_t index = next++; index < count && !job.stopped(); index = next++) {
            if (reports)
                job.report(static_cast<double>(index) / static_cast<double>(count));
            work(index);
        }
    };
    std::vector<std::future<void>> helpers;
    const auto abandon = qScopeGuard([&] { next = count; });
    for (std::size_t i = 1; i < std::min<std::size_t>(job.threads, count); ++i)
        helpers.push_back(std::async(std::launch::async, drain, false));
    drain(true);
    for (auto& helper : helpers)
        helper.get();
}

void shareThreads(std::size_t count, const Job& job, const std::function<void(std::size_t, const Job&)>& work) {
    constexpr std::size_t itemsToKeepAThreadBusy = 16;
    if (count >= itemsToKeepAThreadBusy * job.threads) {
        parallelFor(count, job, [&](std::size_t index) { work(index, job.inner()); });
        return;
    }
    const double each = 1.0 / static_cast<double>(std::max<std::size_t>(count, 1));
    for (std::size_t index = 0; index < count && !job.stopped(); ++index) {
        const double start = each * static_cast<double>(index);
        job.report(start);
        work(index, job.part(start, start + each));
    }
}

} // namespace cubewright
