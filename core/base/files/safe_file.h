#pragma once

#include "base/files/disk_error.h"
#include "base/support/result.h"

#include <optional>

namespace cubewright {

/// Reads at most one byte more than `mostBytes`, so the caller can tell that there are too many.
Result<QByteArray, DiskError> readFile(const QString& path, qint64 mostBytes);
/// Replaces the file in one step. After a failure the old one is as it was.
std::optional<DiskError> writeFile(const QString& path, const QByteArray& bytes);
/// Like `writeFile`, but it replaces only a file with this ending, so that a slip in a dialog cannot hit a document.
std::optional<DiskError> writeFileOfKind(const QString& path, const QByteArray& bytes, const char* ending);

} // namespace cubewright
