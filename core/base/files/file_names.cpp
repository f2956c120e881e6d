#include "base/files/file_names.h"

#include <QRegularExpression>

namespace cubewright {

QString safeFileName(const QString& title, const QString& fallback) {
    // At up to four bytes each, these leave room for an ending in a name of 255 bytes.
    constexpr qsizetype mostCharacters = 48;
    static const QRegularExpression forbidden(QStringLiteral(R"([\p{C}/\\:*?"<>|$%~])"));
    static const QRegularExpression looseEnds(QStringLiteral(R"(^[-. ]+|[. ]+$)"));
    static const QRegularExpression windowsDevice(QStringLiteral(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))"),
                                                  QRegularExpression::CaseInsensitiveOption);

    const QString whole = QString(title).replace(forbidden, QStringLiteral(" ")).simplified();
    QString name = QString::fromStdU32String(whole.toStdU32String().substr(0, mostCharacters));
    name.remove(looseEnds);
    return name.isEmpty() || name.contains(windowsDevice) ? fallback : name;
}

} // namespace cubewright
