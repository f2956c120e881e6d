#pragma once

#include <QString>

namespace cubewright {

/// The title as the name of a file that is visible, in the folder meant, and allowed on any system.
/// `fallback` stands in for a title of which nothing is left.
QString safeFileName(const QString& title, const QString& fallback);

} // namespace cubewright
