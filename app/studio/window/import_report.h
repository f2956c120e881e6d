#pragma once

#include <QStringList>

namespace cubewright {

class Banner;

/// Shows the first few remarks on an import, and offers the rest in a dialog.
void reportImport(Banner& banner, const QString& heading, const QStringList& remarks);

} // namespace cubewright
