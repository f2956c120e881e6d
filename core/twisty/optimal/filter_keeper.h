#pragma once

#include "base/files/disk_error.h"
#include "base/support/job.h"
#include "twisty/optimal/far_filters.h"
#include "twisty/tables/gate.h"

#include <memory>
#include <optional>

namespace cubewright::twisty {

/// Holds the optimal solver's filters once they are made. Any thread may use it.
class FilterKeeper {
public:
    static FilterKeeper& shared();
    static bool areStored();

    /// From memory or from disk, or else built and, if that can be done, stored. Null after a stop.
    const FarFilters* get(const Job& job, const StoringNotice& notice);
    /// Like `get`, but it says why they cannot be stored, and stores them again if their files have gone.
    std::optional<DiskError> keepOnDisk(const Job& job);

private:
    std::optional<DiskError> make(const Job& job, const StoringNotice& notice = {});
    std::optional<DiskError> store(const Job& job) const;

    Gate m_gate;
    std::unique_ptr<const FarFilters> m_filters;
};

} // namespace cubewright::twisty
