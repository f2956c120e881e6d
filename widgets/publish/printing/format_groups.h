#pragma once

#include "publish/exports/export_format.h"

namespace cubewright {

struct FormatGroup {
    QString heading;
    std::vector<const ExportFormat*> formats;
};

/// By where they go, as the Print page and the File menu show them.
std::vector<FormatGroup> formatGroups();

} // namespace cubewright
