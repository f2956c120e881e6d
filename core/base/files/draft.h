#pragma once

#include "base/files/disk_error.h"

#include <filesystem>

namespace cubewright {

/// A hidden, unused name in a folder, for a file or a folder that is not whole yet.
class Draft {
public:
    /// Also removes the abandoned drafts of the folder.
    explicit Draft(const std::filesystem::path& folder);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    /// Removes whatever still has the name.
    ~Draft();

    const std::filesystem::path& path() const { return m_path; }

private:
    std::filesystem::path m_path;
};

/// Those that killed programs have left.
void removeAbandonedDrafts(const std::filesystem::path& folder);

DiskError unwritableFile(const QString& path, std::error_code reason);
/// For a `path` that cannot be written because of `folder`.
DiskError unwritableFolder(const QString& path, const std::filesystem::path& folder, std::error_code reason);

} // namespace cubewright
