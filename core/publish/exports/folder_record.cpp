#include "publish/exports/folder_record.h"

#include "base/files/digest.h"
#include "base/files/output_file.h"
#include "base/files/safe_file.h"

#include <QJsonDocument>

namespace cubewright {

FolderRecord::FolderRecord(const QDir& folder, const char* format, const QString& deck) : m_folder(folder) {
    constexpr qint64 mostBytes = qint64{128} << 20;
    // Relative, so that both can move together, and hashed, since the folder may be uploaded.
    const QString place =
        QFileInfo(deck).isFile() ? QDir(resolvedPath(folder.path())).relativeFilePath(resolvedPath(deck)) : deck;
    m_owner = QString::fromLatin1(sha256Of(format + (u'/' + place).toUtf8()).left(16));

    const QFileInfo file(folder, fileName());
    if (!file.isFile())
        return;
    const auto bytes = readFile(file.filePath(), mostBytes);
    const QJsonObject listed = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    // By the folder's own entries, so that no record can name a file elsewhere.
    for (const QString& name : folder.entryList(QDir::Files)) {
        if (listed.contains(name))
            m_files.insert(name, listed[name]);
    }
}

std::optional<FileInTheWay::Kind> FolderRecord::objectionTo(const QString& name) const {
    using enum FileInTheWay::Kind;
    const QJsonValue entry = m_files[name];
    if (!entry.isObject())
        return Unknown;
    if (entry[u"sha256"].toString().toLatin1() != sha256OfFile(m_folder.filePath(name)))
        return Edited;
    return entry[u"export"] == m_owner ? std::nullopt : std::optional(OfAnotherExport);
}

QStringList FolderRecord::ownFiles() const {
    QStringList names = m_files.keys();
    names.removeIf([this](const QString& name) { return m_files[name][u"export"] != m_owner; });
    return names;
}

void FolderRecord::add(const QString& name, const QByteArray& digest) {
    m_files.insert(name, QJsonObject{{QStringLiteral("export"), m_owner},
                                     {QStringLiteral("sha256"), QString::fromLatin1(digest)}});
}

QByteArray FolderRecord::bytes() const {
    return QJsonDocument(m_files).toJson();
}

} // namespace cubewright
