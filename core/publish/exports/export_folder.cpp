#include "publish/exports/export_folder.h"

#include "base/files/digest.h"
#include "base/files/draft.h"
#include "base/platform/disk.h"
#include "deck/storage/deck_output.h"
#include "publish/exports/folder_record.h"

#include <QScopeGuard>

#include <filesystem>
#include <mutex>

namespace cubewright {
namespace {

namespace fs = std::filesystem;

/// The innermost first.
QStringList missingFolders(const QDir& folder) {
    QStringList missing;
    for (QFileInfo info(folder.absolutePath()); !info.exists() && !info.isRoot(); info.setFile(info.absolutePath()))
        missing.append(info.absoluteFilePath());
    return missing;
}

/// One file of an export, on its way into the folder or out of it.
struct MovingFile {
    MovingFile(const QDir& folder, QString fileName, const fs::path& aside)
        : name(std::move(fileName)), shown(folder.filePath(name)), target(QFileInfo(shown).filesystemFilePath()),
          fresh(aside), former(fs::path(aside) += ".old") {}

    std::optional<DiskError> write(const QByteArray& bytes) {
        digest = sha256Of(bytes);
        const std::error_code error = platform::writeNewFile(fresh, {bytes.begin(), bytes.end()}, target);
        return error ? std::optional(unwritableFile(shown, error)) : std::nullopt;
    }

    std::error_code moveIn() const {
        std::error_code error;
        if (fs::exists(fs::symlink_status(target, error))) {
            if (error = linkOrCopy(target, former); error)
                return error;
        }
        // Unlike Qt's rename, this one replaces a file in one step.
        fs::rename(fresh, target, error);
        return error;
    }

    std::error_code moveOut() const {
        std::error_code error;
        fs::rename(target, former, error);
        return error;
    }

    void moveBack() const {
        std::error_code error;
        if (fs::rename(former, target, error); error == std::errc::no_such_file_or_directory)
            fs::remove(target, error);
    }

    QString name;
    QString shown;
    fs::path target;
    fs::path fresh;
    fs::path former; ///< keeps what it replaces
    QByteArray digest;
    bool replacesAnEdit = false;
};

class FolderWriter {
public:
    FolderWriter(const FolderPlan& plan, const ExportFormat& format, const Destination& destination)
        : m_plan(plan), m_format(format), m_destination(destination), m_folder(destination.path),
          m_aside(m_folder.filesystemPath()) {
        for (const PlannedFile& file : plan.files)
            add(file.name);
    }

    Result<Exported, ExportError> write(const Job& job) {
        if (const std::optional<ExportError> obstacle = findObstacle(readRecord()))
            return *obstacle;
        std::error_code failure;
        if (fs::create_directories(m_aside.path(), failure); failure)
            return ExportError(unwritableFolder(m_destination.path, m_folder.filesystemPath(), failure));
        if (const std::optional<DiskError> error = makeAll(job))
            return ExportError(*error);
        if (job.stopped())
            return ExportError(PrintError{PrintError::Cause::Stopped});

        // Again, since making the files can take minutes.
        FolderRecord record = readRecord();
        if (const std::optional<ExportError> obstacle = findObstacle(record))
            return *obstacle;
        update(record);
        if (const std::optional<DiskError> error = add(FolderRecord::fileName()).write(record.bytes()))
            return ExportError(*error);
        if (const std::optional<DiskError> error = moveAll())
            return ExportError(*error);
        platform::syncFolder(m_folder.filesystemPath());
        return m_exported;
    }

private:
    MovingFile& add(const QString& name) {
        return m_arrivals.emplace_back(m_folder, name, m_aside.path() / std::to_string(m_arrivals.size()));
    }

    FolderRecord readRecord() const { return {m_folder, m_format.name, m_destination.deck}; }

    std::optional<ExportError> findObstacle(const FolderRecord& record) {
        for (MovingFile& arrival : m_arrivals) {
            const QFileInfo file(arrival.shown);
            if (file.exists() && !file.isFile())
                return DiskError{.cause = DiskError::Cause::NotAFile, .path = arrival.shown};
            arrival.replacesAnEdit = false;
            if (!file.exists() && !file.isSymLink())
                continue;
            const std::optional<FileInTheWay::Kind> objection = record.objectionTo(arrival.name);
            if (!objection)
                continue;
            if (holdsDeck(arrival.shown))
                return FileInTheWay{FileInTheWay::Kind::Deck, arrival.shown};
            if (!m_destination.replacesOthers)
                return FileInTheWay{*objection, arrival.shown};
            arrival.replacesAnEdit = *objection == FileInTheWay::Kind::Edited;
        }
        return std::nullopt;
    }

    std::optional<DiskError> makeAll(const Job& job) {
        std::mutex guard;
        std::optional<DiskError> failure;
        parallelFor(m_plan.files.size(), job, [&](std::size_t number) {
            if (const std::scoped_lock lock(guard); failure)
                return;
            if (std::optional<DiskError> error = m_arrivals[number].write(m_plan.files[number].make())) {
                const std::scoped_lock lock(guard);
                failure = std::move(error);
            }
        });
        return failure;
    }

    void update(FolderRecord& record) {
        QSet<QString> current = m_plan.ofOtherCards;
        for (const MovingFile& arrival : m_arrivals) {
            current.insert(arrival.name);
            m_exported.files.append(arrival.name);
        }
        for (const QString& name : record.ownFiles()) {
            if (!current.contains(name))
                (record.objectionTo(name) ? m_exported.leftOver : m_exported.removed).append(name);
        }
        for (const QString& name : std::as_const(m_exported.removed))
            record.remove(name);
        for (const MovingFile& arrival : m_arrivals)
            record.add(arrival.name, arrival.digest);
    }

    std::optional<DiskError> moveAll() {
        std::vector<MovingFile> moved;
        auto undo = qScopeGuard([&] {
            std::for_each(moved.rbegin(), moved.rend(), std::mem_fn(&MovingFile::moveBack));
            for (const KeptCopy& kept : m_exported.copies)
                QFile::remove(kept.copy);
        });
        // First, because where case does not count, the outdated "a.svg" is also the new "A.svg".
        for (const QString& name : std::as_const(m_exported.removed)) {
            const MovingFile outdated(m_folder, name, m_aside.path() / ("outdated-" + std::to_string(moved.size())));
            if (const std::error_code error = outdated.moveOut())
                return unwritableFile(outdated.shown, error);
            moved.push_back(outdated);
        }
        for (const MovingFile& arrival : m_arrivals) {
            if (const std::error_code error = arrival.moveIn())
                return unwritableFile(arrival.shown, error);
            moved.push_back(arrival);
        }
        // Only now, so that no copy takes the name of a new file.
        for (const MovingFile& arrival : m_arrivals) {
            if (!arrival.replacesAnEdit)
                continue;
            const auto kept = keepCopy(arrival.former, arrival.shown);
            if (!kept)
                return kept.error();
            m_exported.copies.push_back(*kept);
        }
        undo.dismiss();
        return std::nullopt;
    }

    const FolderPlan& m_plan;
    const ExportFormat& m_format;
    const Destination& m_destination;
    QDir m_folder;
    Draft m_aside;
    std::vector<MovingFile> m_arrivals;
    Exported m_exported;
};

} // namespace

Result<Exported, ExportError> writeFolder(const FolderPlan& plan, const ExportFormat& format,
                                          const Destination& destination, const Job& job) {
    // Only empty folders can be removed, so this undoes nothing but a failure.
    const auto removeUnused = qScopeGuard([made = missingFolders(QDir(destination.path))] {
        for (const QString& path : made)
            QDir().rmdir(path);
    });
    return FolderWriter(plan, format, destination).write(job);
}

} // namespace cubewright
