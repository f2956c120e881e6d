#include "publish/exports/folder_plan.h"

#include "base/files/file_names.h"

namespace cubewright {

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
