#pragma once

#include "publish/exports/export_format.h"

namespace cubewright {

/// Tabletop Simulator's sheets of faces, each followed by its sheet of backs.
PlannedRun planTabletopSheets(const DeckIndex& index, const PrintOptions& options);
/// Those sheets, the pieces' meshes, and the saved object with its thumbnail. It finds the others in `folder`.
Result<FolderPlan, PrintError> tabletopFiles(const DeckIndex& index, const ExportOptions& options,
                                             const QString& folder);

} // namespace cubewright
