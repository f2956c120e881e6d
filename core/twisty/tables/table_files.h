#pragma once

#include "base/files/disk_error.h"
#include "base/support/job.h"

#include <QString>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

namespace cubewright::twisty {

/// In the user's cache folder, and the same for both programs.
QString tableFolder();
/// Removes the files of all tables. What is loaded stays in use.
std::optional<DiskError> clearTables();

/// From best to worst. A table that is only partly there is missing: its build was stopped.
enum class TableCondition : std::uint8_t { Sound, Missing, Damaged };
/// Hears how many bytes will be written, before the work on them starts.
using StoringNotice = std::function<void(std::size_t)>;

/// A table on disk. It is cut into parts, each a file with a checksum, so that a stop never waits for a long write.
/// Each part is replaced in one step, and every process writes the same bytes, so processes need no lock.
struct TableFiles {
    std::string_view name; ///< must change whenever the content does
    std::size_t bytes = 0;

    /// Whether all parts are there, without reading them.
    bool exist() const;
    /// Reads every part, but keeps none.
    TableCondition check(const Job& job) const;
    /// False if a part is missing or damaged, or after a stop; `table` then holds rubbish.
    bool load(std::span<std::uint8_t> table, const Job& job) const;
    std::optional<DiskError> store(std::span<const std::uint8_t> table, const Job& job) const;
};

} // namespace cubewright::twisty
