#pragma once

#include "publish/exports/export_outcome.h"

#include <QString>

namespace cubewright {

QString sentence(const PrintError& error);
QString sentence(const ExportError& error);
/// What was written to the file or the folder.
QString sentence(const Exported& exported, const QString& path);

} // namespace cubewright
