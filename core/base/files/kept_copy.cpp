#include "base/files/kept_copy.h"

#include "base/files/draft.h"

#include <QFileInfo>

namespace cubewright {

std::error_code linkOrCopy(const std::filesystem::path& file, const std::filesystem::path& name) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (fs::create_hard_link(file, name, error); !error || error == std::errc::file_exists)
        return error;
    // Memory sticks have no hard links.
    if (fs::copy(file, name, fs::copy_options::copy_symlinks, error); error && error != std::errc::file_exists) {
        std::error_code nothingToRemove;
        fs::remove(name, nothingToRemove);
    }
    return error;
}

Result<KeptCopy, DiskError> keepCopy(const std::filesystem::path& content, const QString& original) {
    const QString suffix = QFileInfo(original).suffix();
    const QString ending = suffix.isEmpty() ? QString() : u'.' + suffix;
    for (int number = 1;; ++number) {
        const QFileInfo copy(original.chopped(ending.size()) + u'.' + QString::number(number) + ending);
        if (copy.exists() || copy.isSymLink())
            continue;
        const std::error_code error = linkOrCopy(content, copy.filesystemFilePath());
        if (!error)
            return KeptCopy{original, copy.filePath()};
        if (error != std::errc::file_exists)
            return unwritableFolder(original, copy.filesystemAbsolutePath(), error);
    }
}

} // namespace cubewright
