#pragma once

#include <QIcon>

namespace cubewright {

/// The line drawing `resources/icons/<name>.svg`, in the colour of the palette's text.
QIcon studioIcon(const char* name);
/// A picture from the same folder, in its own colours.
QIcon colourIcon(const QString& name);

} // namespace cubewright
