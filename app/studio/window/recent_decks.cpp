#include "window/recent_decks.h"

#include <QFileInfo>
#include <QSettings>

namespace cubewright {
namespace {

constexpr qsizetype mostRecent = 8;

QStringList stored() {
    return QSettings().value("recentDecks").toStringList();
}

} // namespace

QStringList recentDecks() {
    QStringList paths = stored();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberDeck(const QString& path) {
    QStringList paths = stored();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recentDecks", paths.mid(0, mostRecent));
}

QString captionOfDeck(const QString& path) {
    return QFileInfo(path).completeBaseName().simplified().replace(u'&', QStringLiteral("&&"));
}

} // namespace cubewright
