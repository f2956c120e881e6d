#pragma once

#include "base/support/result.h"
#include "base/files/disk_error.h"

#include <optional>

namespace cubewright {

/// Reads at most one byte more than `mostBytes`, so the caller can tell that there are too many.
Result<QByteArray, DiskError> readFile(const QString& path, qint64 mostBytes);
/// Replaces the file in one step. After a failure the old one is as it was.
std::optional<DiskError> writeFile(const QString& path, const QByteArray& bytes);
/// Like `writeFile`, but never onto the deck that the bytes were made from.
std::optional<DiskError> writeExport(const QString& path, const QByteArray& bytes, const QString& deckPath);

} // namespace cubewright
