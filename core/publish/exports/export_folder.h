#pragma once

#include "publish/exports/export_deck.h"

#include <QSet>

namespace cubewright {

inline constexpr const char* madeByMark = "Made by Cubewright";

struct PlannedFile {
    QString name;
    std::function<QByteArray()> make; ///< called on any thread
};

struct FolderPlan {
    std::vector<PlannedFile> files;
    /// Stands near the start of each file. It tells what an earlier export left from what is somebody else's.
    const char* mark = madeByMark;
};

/// Makes every file aside, and moves them in only when all are whole. Other files of the folder stay as they are.
std::optional<ExportError> writeFolder(const FolderPlan& plan, const Destination& destination, const Job& job);

/// Hands out names, without endings, that stay inside a folder and differ even where case and accents' forms do not
/// count.
class FileNames {
public:
    /// An id that can be a name as it stands has first claim on it.
    QStringList forIds(const QStringList& ids, const QString& fallback);
    /// With a number after it, if it is taken.
    QString take(const QString& safeName);

private:
    bool claim(const QString& name);

    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumber;
};

/// For pieces or cards.
template <typename Item>
QStringList idsOf(const std::vector<Item>& items) {
    QStringList ids;
    for (const Item& item : items)
        ids.append(QString::fromStdString(item.id));
    return ids;
}

} // namespace cubewright
