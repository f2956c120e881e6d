#pragma once

#include "base/files/kept_copy.h"

#include <QSet>

#include <optional>

// A command may replace what it made itself, and nothing else. It tells the two apart by a receipt for each path, which
// is kept in the user's cache so that the file's bytes depend on the input alone. A lost receipt only costs a copy.

namespace cubewright {

struct OutputFile {
    /// When what is there gets a numbered copy.
    enum class Copy : std::uint8_t { UnlessOwn, Never, Always };

    QString path;
    QByteArray bytes;
    /// The command, and what it worked from.
    QString maker;
    /// Digests of those parts that the command may replace even after others were edited.
    QSet<QByteArray> ownParts;
    Copy copy = Copy::UnlessOwn;
};

/// Like `writeFile`. A file is the maker's own while it is just as the same maker left it.
Result<std::optional<KeptCopy>, DiskError> writeOutput(const OutputFile& output);
/// Those of the last output to this path.
QSet<QByteArray> ownPartsOf(const QString& path);
/// One spelling for all that lead to the same file, also before it exists.
QString resolvedPath(const QString& path);

} // namespace cubewright
