#pragma once

#include <QAction>
#include <QIcon>

namespace cubewright {

/// The line drawing `resources/icons/<name>.svg`, in the colour of the palette's text.
QIcon studioIcon(const char* name);
/// A command with such an icon, under a name by which tests find it. Its owner sets its text.
QAction* makeAction(const char* name, const char* icon, QObject* parent, const QKeySequence& keys = {});
/// A picture from the same folder, in its own colours.
QIcon colourIcon(const QString& name);

} // namespace cubewright
