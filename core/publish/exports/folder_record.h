#pragma once

#include "publish/exports/export_outcome.h"

#include <QDir>
#include <QJsonObject>

namespace cubewright {

/// A hidden file in an export's folder, which says of each exported file what it held, and whose it is.
class FolderRecord {
public:
    static QString fileName() { return QStringLiteral(".made-by-cubewright"); }

    /// As the export of `deck` in `format` sees it. A missing or broken record is an empty one.
    FolderRecord(const QDir& folder, const char* format, const QString& deck);

    /// Why the file of this name, which exists, is not this export's to replace.
    std::optional<FileInTheWay::Kind> objectionTo(const QString& name) const;
    /// The files that this export left earlier, and that are still there.
    QStringList ownFiles() const;

    void add(const QString& name, const QByteArray& digest);
    void remove(const QString& name) { m_files.remove(name); }
    QByteArray bytes() const;

private:
    QDir m_folder;
    QString m_owner;
    QJsonObject m_files;
};

} // namespace cubewright
