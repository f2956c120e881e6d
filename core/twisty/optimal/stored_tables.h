#pragma once

#include "base/files/disk_error.h"
#include "base/support/job.h"
#include "twisty/tables/table_files.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace cubewright::twisty {

/// The tables that are kept in the user's cache folder. The two-phase solver works without its own, only slower.
enum class TableSet : std::uint8_t { TwoPhase, Optimal };

struct TableInfo {
    TableSet set = TableSet::TwoPhase;
    std::string_view name; ///< "two-phase" or "optimal"
    std::size_t bytes = 0;
};

std::vector<TableInfo> listTables();
/// Reads the set's files.
TableCondition conditionOf(TableSet set, const Job& job = {});

/// Loads the set, or builds and stores it if it is missing or damaged. Solvers may run meanwhile, and use it from
/// then on, also when it could not be stored. A stop is no error. Throws `std::bad_alloc`.
std::optional<DiskError> buildTables(TableSet set, const Job& job);

} // namespace cubewright::twisty
