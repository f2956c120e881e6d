#include "storage/safe_file.h"

#include <QFileInfo>
#include <QSaveFile>

namespace cubewright {
namespace {

using Cause = FileError::Cause;

FileError failure(Cause cause, const QFileDevice& file) {
    return {.cause = cause, .text = file.errorString().toStdString(), .path = file.fileName()};
}

} // namespace

Result<QByteArray, FileError> readFile(const QString& path, qint64 mostBytes) {
    const QFileInfo info(path);
    if (!info.exists() || info.isDir())
        return FileError{.cause = info.exists() ? Cause::NotAFile : Cause::NotFound, .path = path};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Cause::Unreadable, file);
    QByteArray bytes = file.read(mostBytes + 1);
    if (file.error() != QFileDevice::NoError)
        return failure(Cause::Unreadable, file);
    return bytes;
}

std::optional<FileError> writeFile(const QString& path, const QByteArray& bytes) {
    // The new file is renamed onto the old one, which must never happen to a device or a pipe.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return FileError{.cause = Cause::NotAFile, .path = path};
    QSaveFile file(path);
    // commit() alone may miss a failure of its last flush (QTBUG-75077).
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return failure(Cause::Unwritable, file);
    return std::nullopt;
}

std::optional<FileError> writeExport(const QString& path, const QByteArray& bytes, const QString& deckPath) {
    if (const QFileInfo info(path); info.exists() && info == QFileInfo(deckPath))
        return FileError{.cause = Cause::WouldReplaceDeck, .path = path};
    return writeFile(path, bytes);
}

} // namespace cubewright
