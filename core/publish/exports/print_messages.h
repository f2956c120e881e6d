#pragma once

#include "publish/exports/card_errors.h"

#include <QString>

namespace cubewright {

QString sentence(const PrintError& error);
QString sentence(const ExportError& error);
/// What was written to the file or the folder.
QString sentence(const Exported& exported, const QString& path);
/// What was removed, left over or kept as a copy.
QStringList remarksOn(const Exported& exported);
/// How many there are, and the first few. Empty if there are none.
QString unsolvableTasksIn(const CardErrors& errors);
QString otherErrorsIn(const CardErrors& errors);

} // namespace cubewright
