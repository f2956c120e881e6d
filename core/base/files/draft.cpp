#include "base/files/draft.h"

#include "base/platform/disk.h"

#include <QCoreApplication>
#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSysInfo>

namespace cubewright {
namespace {

/// Stands for this computer, since a process of another one that shares the folder would look dead from here.
QString prefix() {
    return QStringLiteral(".cubewright-%1-").arg(qChecksum(QSysInfo::machineHostName().toUtf8()));
}

void removeAll(const std::filesystem::path& path) {
    std::error_code leftForNextTime;
    std::filesystem::remove_all(path, leftForNextTime);
}

} // namespace

void removeAbandonedDrafts(const std::filesystem::path& folder) {
    static const QRegularExpression processId(QStringLiteral(R"(-(\d{1,9})-\d+\.part$)"));
    const QDir::Filters anything = QDir::AllEntries | QDir::Hidden;
    for (const QString& name : QDir(folder).entryList({prefix() + u'*'}, anything, QDir::Unsorted)) {
        if (const auto match = processId.match(name);
            match.hasMatch() && !platform::isRunning(match.captured(1).toInt()))
            removeAll(folder / name.toStdU16String());
    }
}

Draft::Draft(const std::filesystem::path& folder) {
    removeAbandonedDrafts(folder);
    const QString rest = QStringLiteral("%1-%2.part")
                             .arg(QCoreApplication::applicationPid())
                             .arg(QRandomGenerator::system()->generate64());
    m_path = folder / (prefix() + rest).toStdU16String();
}

Draft::~Draft() {
    removeAll(m_path);
}

DiskError unwritableFile(const QString& path, std::error_code reason) {
    return {.cause = DiskError::Cause::Unwritable, .text = reason.message(), .path = path};
}

DiskError unwritableFolder(const QString& path, const std::filesystem::path& folder, std::error_code reason) {
    DiskError error = unwritableFile(path, reason);
    error.folder = QDir::toNativeSeparators(QDir(folder).absolutePath()).toStdString();
    return error;
}

} // namespace cubewright
