#pragma once

#include "base/support/result.h"
#include "deck/storage/file_error.h"

#include <QByteArray>

namespace cubewright {

/// Of a BurrTools file, once it is uncompressed. Stored solutions can make one much larger than a deck.
inline constexpr int unpackedMebibytes = 64;
inline constexpr qint64 largestUnpackedFile = qint64{unpackedMebibytes} << 20;

/// Reads a gzipped file or a plain one, and gives up as soon as there is more than `largestUnpackedFile`.
Result<QByteArray, FileError> readUnpacked(const QString& path);
QByteArray gzipped(const QByteArray& bytes);

} // namespace cubewright
