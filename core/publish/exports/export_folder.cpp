#include "publish/exports/export_folder.h"

#include "base/files/draft.h"
#include "base/files/file_names.h"
#include "base/files/safe_file.h"
#include "base/platform/disk.h"

#include <QDir>
#include <QScopeGuard>

#include <filesystem>
#include <mutex>

namespace cubewright {
namespace {

namespace fs = std::filesystem;
using Cause = DiskError::Cause;

std::optional<ExportError> obstacleAt(const QString& path, const char* mark, const Destination& destination) {
    constexpr qint64 start = 512;
    const QFileInfo file(path);
    if (!file.exists() && !file.isSymLink())
        return std::nullopt;
    if (file.exists() && !file.isFile())
        return DiskError{.cause = Cause::NotAFile, .path = path};
    if (file.exists() && file == QFileInfo(destination.deckPath))
        return DiskError{.cause = Cause::WouldReplaceDeck, .path = path};
    if (const auto bytes = readFile(path, start); destination.replacesOthers || (bytes && bytes->contains(mark)))
        return std::nullopt;
    return FileInTheWay{path};
}

/// The innermost first.
QStringList missingFolders(const QDir& folder) {
    QStringList missing;
    for (QFileInfo info(folder.absolutePath()); !info.exists() && !info.isRoot(); info.setFile(info.absolutePath()))
        missing.append(info.absoluteFilePath());
    return missing;
}

/// Where one file of an export is, on its way into the folder.
struct Places {
    Places(const FolderPlan& plan, std::size_t number, const Draft& aside, const QDir& folder)
        : shown(folder.filePath(plan.files[number].name)), target(QFileInfo(shown).filesystemFilePath()),
          fresh(aside.path() / std::to_string(number)), former(fs::path(fresh) += ".old") {}

    QString shown;
    fs::path target;
    fs::path fresh;
    fs::path former; ///< keeps what it replaces
};

std::optional<DiskError> makeAll(const FolderPlan& plan, const std::vector<Places>& places, const Job& job) {
    std::mutex guard;
    std::optional<DiskError> failure;
    parallelFor(plan.files.size(), job, [&](std::size_t number) {
        if (const std::scoped_lock lock(guard); failure)
            return;
        const Places& file = places[number];
        const QByteArray bytes = plan.files[number].make();
        if (const std::error_code error =
                platform::writeNewFile(file.fresh, {bytes.begin(), bytes.end()}, file.target)) {
            const std::scoped_lock lock(guard);
            failure = unwritableFile(file.shown, error);
        }
    });
    return failure;
}

std::error_code moveIn(const Places& file) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(file.target, error))) {
        // Memory sticks have no hard links.
        if (fs::create_hard_link(file.target, file.former, error); error)
            fs::copy(file.target, file.former, fs::copy_options::copy_symlinks, error);
        if (error)
            return error;
    }
    // Unlike Qt's rename, this one replaces a file in one step.
    fs::rename(file.fresh, file.target, error);
    return error;
}

void moveBack(const Places& file) {
    std::error_code error;
    if (fs::rename(file.former, file.target, error); error == std::errc::no_such_file_or_directory)
        fs::remove(file.target, error);
}

std::optional<DiskError> moveAllIn(const std::vector<Places>& places) {
    for (auto file = places.begin(); file != places.end(); ++file) {
        if (const std::error_code error = moveIn(*file)) {
            std::for_each(places.begin(), file, moveBack);
            return unwritableFile(file->shown, error);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<ExportError> writeFolder(const FolderPlan& plan, const Destination& destination, const Job& job) {
    const QDir folder(destination.path);
    for (const PlannedFile& file : plan.files) {
        if (auto obstacle = obstacleAt(folder.filePath(file.name), plan.mark, destination))
            return obstacle;
    }
    // Only empty folders can be removed, so this undoes nothing but a failure.
    const auto removeUnused = qScopeGuard([made = missingFolders(folder)] {
        for (const QString& path : made)
            QDir().rmdir(path);
    });
    const fs::path root = folder.filesystemPath();
    const Draft aside(root);
    std::error_code failure;
    if (fs::create_directories(aside.path(), failure); failure)
        return unwritableFolder(destination.path, root, failure);
    std::vector<Places> places;
    places.reserve(plan.files.size());
    for (std::size_t number = 0; number < plan.files.size(); ++number)
        places.emplace_back(plan, number, aside, folder);
    if (const std::optional<DiskError> error = makeAll(plan, places, job))
        return *error;
    if (job.stopped())
        return PrintError{PrintError::Cause::Stopped};
    if (const std::optional<DiskError> error = moveAllIn(places))
        return *error;
    platform::syncFolder(root);
    return std::nullopt;
}

QStringList FileNames::forIds(const QStringList& ids, const QString& fallback) {
    QStringList names(ids.size());
    for (qsizetype number = 0; number < ids.size(); ++number) {
        if (safeFileName(ids[number], fallback) == ids[number] && claim(ids[number]))
            names[number] = ids[number];
    }
    for (qsizetype number = 0; number < ids.size(); ++number) {
        if (names[number].isEmpty())
            names[number] = take(safeFileName(ids[number], fallback));
    }
    return names;
}

QString FileNames::take(const QString& safeName) {
    QString name = safeName;
    while (!claim(name))
        name = QStringLiteral("%1 (%2)").arg(safeName, QString::number(1 + ++m_lastNumber[safeName]));
    return name;
}

bool FileNames::claim(const QString& name) {
    const qsizetype before = m_taken.size();
    m_taken.insert(name.toCaseFolded().normalized(QString::NormalizationForm_D));
    return m_taken.size() > before;
}

} // namespace cubewright
