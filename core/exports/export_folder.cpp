#include "exports/export_folder.h"

#include "storage/file_names.h"
#include "storage/safe_file.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <filesystem>
#include <mutex>

namespace cubewright {
namespace {

using Cause = FileError::Cause;

FileError unwritable(const QString& path, const std::string& reason) {
    return {.cause = Cause::Unwritable, .text = reason, .path = path};
}

std::optional<ExportError> obstacleAt(const QString& path, const char* mark, const Destination& destination) {
    constexpr qint64 start = 512;
    const QFileInfo file(path);
    if (!file.exists() && !file.isSymLink())
        return std::nullopt;
    if (file.exists() && !file.isFile())
        return FileError{.cause = Cause::NotAFile, .path = path};
    if (file.exists() && file == QFileInfo(destination.deckPath))
        return FileError{.cause = Cause::WouldReplaceDeck, .path = path};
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

std::optional<FileError> makeAll(const FolderPlan& plan, const QTemporaryDir& aside, const QDir& folder,
                                 const Job& job) {
    std::mutex guard;
    std::optional<FileError> failure;
    parallelFor(plan.files.size(), job, [&](std::size_t number) {
        if (const std::scoped_lock lock(guard); failure)
            return;
        const PlannedFile& file = plan.files[number];
        if (std::optional<FileError> error = writeFile(aside.filePath(file.name), file.make())) {
            error->path = folder.filePath(file.name);
            const std::scoped_lock lock(guard);
            failure = std::move(error);
        }
    });
    return failure;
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
    std::error_code failure;
    if (std::filesystem::create_directories(folder.filesystemAbsolutePath(), failure); failure)
        return unwritable(destination.path, failure.message());
    const QTemporaryDir aside(folder.absoluteFilePath(QStringLiteral(".cubewright-XXXXXX")));
    if (!aside.isValid())
        return unwritable(destination.path, aside.errorString().toStdString());
    if (const std::optional<FileError> error = makeAll(plan, aside, folder, job))
        return *error;
    if (job.stopped())
        return PrintError{PrintError::Cause::Stopped};
    for (const PlannedFile& file : plan.files) {
        const QFileInfo target(folder.filePath(file.name));
        // Unlike Qt's rename, this one replaces a file in one step.
        std::filesystem::rename(QFileInfo(aside.filePath(file.name)).filesystemFilePath(), target.filesystemFilePath(),
                                failure);
        if (failure)
            return unwritable(target.filePath(), failure.message());
    }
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
