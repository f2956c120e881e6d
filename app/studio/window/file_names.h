#pragma once

#include <QString>

class QWidget;

namespace cubewright {

/// The title as the name of a file that is visible, in the folder meant, and allowed on any system.
/// `fallback` stands in for a title of which nothing is left.
QString safeFileName(const QString& title, const QString& fallback);

/// Empty if the user cancels. A name without an ending gets that of `suggestion`, before the dialog asks about
/// replacing a file.
QString askWhereToWrite(QWidget* window, const QString& caption, const QString& suggestion, const QString& filter);

} // namespace cubewright
