#pragma once

#include "base/support/result.h"
#include "deck/storage/file_error.h"

#include <optional>

namespace cubewright {

/// Reads at most one byte more than `mostBytes`, so the caller can tell that there are too many.
Result<QByteArray, FileError> readFile(const QString& path, qint64 mostBytes);
/// Replaces the file in one step. After a failure the old one is as it was.
std::optional<FileError> writeFile(const QString& path, const QByteArray& bytes);
/// Like `writeFile`, but never onto the deck that the bytes were made from.
std::optional<FileError> writeExport(const QString& path, const QByteArray& bytes, const QString& deckPath);

} // namespace cubewright
