#pragma once

#include "base/files/disk_error.h"
#include "base/support/result.h"

#include <filesystem>

namespace cubewright {

/// What a file held before it was replaced, under a numbered name beside it: "deck.1.cubedeck".
struct KeptCopy {
    QString original;
    QString copy;
};

/// Gives a file a second name, which must be unused. It keeps the content when another file is renamed onto the first.
std::error_code linkOrCopy(const std::filesystem::path& file, const std::filesystem::path& name);
/// Keeps `content` under the first unused numbered name for `original`.
Result<KeptCopy, DiskError> keepCopy(const std::filesystem::path& content, const QString& original);

} // namespace cubewright
