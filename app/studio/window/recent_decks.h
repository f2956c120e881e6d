#pragma once

#include <QStringList>

namespace cubewright {

/// The files last opened or saved that still exist, the newest first.
QStringList recentDecks();
void rememberDeck(const QString& path);
/// For a button or a menu, where an ampersand would make a shortcut.
QString captionOfDeck(const QString& path);

} // namespace cubewright
