#include "base/files/safe_file.h"

#include "base/files/draft.h"
#include "base/platform/disk.h"

#include <QFileInfo>

namespace cubewright {
namespace {

using Cause = DiskError::Cause;

DiskError failure(Cause cause, const QFileDevice& file) {
    return {.cause = cause, .text = file.errorString().toStdString(), .path = file.fileName()};
}

/// Where the links lead, even if nothing is there yet. Qt would shorten "linked folder/.." to the wrong place.
Result<std::filesystem::path, std::error_code> behindLinks(std::filesystem::path path) {
    constexpr int mostLinks = 40;
    for (int followed = 0; followed < mostLinks; ++followed) {
        std::error_code isNoLink;
        const std::filesystem::path target = std::filesystem::read_symlink(path, isNoLink);
        if (isNoLink)
            return path;
        path = path.parent_path() / target;
    }
    return std::make_error_code(std::errc::too_many_symbolic_link_levels);
}

bool blamesFolder(std::error_code error) {
    using enum std::errc;
    return error == no_such_file_or_directory || error == not_a_directory || error == permission_denied ||
           error == read_only_file_system;
}

} // namespace

Result<QByteArray, DiskError> readFile(const QString& path, qint64 mostBytes) {
    const QFileInfo info(path);
    if (!info.exists() || info.isDir())
        return DiskError{.cause = info.exists() ? Cause::NotAFile : Cause::NotFound, .path = path};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Cause::Unreadable, file);
    QByteArray bytes = file.read(mostBytes + 1);
    if (file.error() != QFileDevice::NoError)
        return failure(Cause::Unreadable, file);
    return bytes;
}

std::optional<DiskError> writeFile(const QString& path, const QByteArray& bytes) {
    // The new file is renamed onto the old one, which must never happen to a device or a pipe.
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return DiskError{.cause = Cause::NotAFile, .path = path};
    if (info.exists() && !info.isWritable())
        return unwritableFile(path, std::make_error_code(std::errc::permission_denied));
    const auto target = behindLinks(std::filesystem::path(".") / info.filesystemFilePath());
    if (!target)
        return unwritableFile(path, target.error());

    // Not QSaveFile, which ignores a failed sync and leaves files that cannot be told from the user's.
    const std::filesystem::path folder = target->parent_path();
    const Draft draft(folder);
    std::error_code error = platform::writeNewFile(draft.path(), {bytes.begin(), bytes.end()}, *target);
    if (blamesFolder(error))
        return unwritableFolder(path, folder, error);
    if (!error)
        std::filesystem::rename(draft.path(), *target, error);
    if (error)
        return unwritableFile(path, error);
    platform::syncFolder(folder);
    return std::nullopt;
}

std::optional<DiskError> writeFileOfKind(const QString& path, const QByteArray& bytes, const char* ending) {
    if (const QFileInfo file(QFileInfo(path).canonicalFilePath());
        file.isFile() && file.suffix().toLower() != QLatin1StringView(ending))
        return DiskError{.cause = Cause::OtherKind, .text = ending, .path = path};
    return writeFile(path, bytes);
}

} // namespace cubewright
