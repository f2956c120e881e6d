#pragma once

#include <QString>

class QWidget;

namespace cubewright {

/// Empty if the user cancels. A name without an ending gets that of `suggestion`, before the dialog asks about
/// replacing a file.
QString askWhereToWrite(QWidget* window, const QString& caption, const QString& suggestion, const QString& filter);

} // namespace cubewright
