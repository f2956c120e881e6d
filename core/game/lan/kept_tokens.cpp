#include "game/lan/kept_tokens.h"

#include "base/files/safe_file.h"
#include "game/lan/guards.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace cubewright::lan {
namespace {

QString tokenPath(const Invitation& invitation) {
    const QString seat = tidyCode(invitation.code) + u'/' + tidyName(invitation.name).toCaseFolded();
    const QByteArray name = QCryptographicHash::hash(seat.toUtf8(), QCryptographicHash::Sha256).toHex();
    return QDir(tokenFolder()).filePath(QString::fromLatin1(name));
}

} // namespace

QString tokenFolder() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
        .filePath(QStringLiteral("seats"));
}

QString keptToken(const Invitation& invitation) {
    const auto bytes = readFile(tokenPath(invitation), longestToken);
    return bytes ? QString::fromUtf8(*bytes) : QString();
}

void keepToken(const Invitation& invitation, const QString& token) {
    constexpr int daysKept = 7;
    constexpr QFile::Permissions ownersAlone = QFile::ReadOwner | QFile::WriteOwner;
    const QDir folder(tokenFolder());
    if (!folder.mkpath(folder.path()) || !QFile::setPermissions(folder.path(), ownersAlone | QFile::ExeOwner))
        return;
    for (const QFileInfo& kept : folder.entryInfoList(QDir::Files)) {
        if (kept.lastModified().daysTo(QDateTime::currentDateTime()) > daysKept)
            QFile::remove(kept.filePath());
    }
    if (QFile file(tokenPath(invitation)); file.open(QIODevice::WriteOnly, ownersAlone))
        file.write(token.toUtf8());
}

} // namespace cubewright::lan
