#include "twisty/optimal/filter_keeper.h"

#include <algorithm>
#include <utility>

namespace cubewright::twisty {
namespace {

std::unique_ptr<FarFilters> load(const Job& job) {
    if (!FilterKeeper::areStored())
        return nullptr;
    auto filters = std::make_unique<FarFilters>();
    const bool sound = FarFilters::files[0].load(filters->outer.bytes(), job.part(0, 0.8)) &&
                       FarFilters::files[1].load(filters->inner.bytes(), job.part(0.8, 1));
    return sound ? std::move(filters) : nullptr;
}

} // namespace

FilterKeeper& FilterKeeper::shared() {
    static FilterKeeper keeper;
    return keeper;
}

bool FilterKeeper::areStored() {
    return std::ranges::all_of(FarFilters::files, &TableFiles::exist);
}

const FarFilters* FilterKeeper::get(const Job& job, const StoringNotice& notice) {
    const FarFilters* filters = nullptr;
    m_gate.pass(job, [&] {
        if (!m_filters)
            make(job, notice);
        filters = m_filters.get();
    });
    return filters;
}

std::optional<DiskError> FilterKeeper::keepOnDisk(const Job& job) {
    std::optional<DiskError> error;
    m_gate.pass(job, [&] {
        if (!m_filters)
            error = make(job);
        else if (!areStored())
            error = store(job);
    });
    return error;
}

std::optional<DiskError> FilterKeeper::make(const Job& job, const StoringNotice& notice) {
    std::optional<DiskError> error;
    m_filters = load(job);
    if (!m_filters && !job.stopped() && notice)
        notice(FarFilters::storedBytes);
    if (!m_filters && !job.stopped()) {
        auto filters = std::make_unique<FarFilters>();
        filters->build(job.part(0, 0.9));
        if (job.stopped())
            return std::nullopt;
        m_filters = std::move(filters);
        error = store(job.part(0.9, 1));
    }
    job.report(1);
    return error;
}

std::optional<DiskError> FilterKeeper::store(const Job& job) const {
    if (auto error = FarFilters::files[0].store(m_filters->outer.bytes(), job.part(0, 0.8)))
        return error;
    return FarFilters::files[1].store(m_filters->inner.bytes(), job.part(0.8, 1));
}

} // namespace cubewright::twisty
