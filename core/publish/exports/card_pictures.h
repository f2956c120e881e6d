#pragma once

#include "publish/exports/export_folder.h"

// For print shops: PNG or SVG.

namespace cubewright {

/// A page for each card, and one more for its back if that is wanted. Each has its file's name.
PlannedRun planCardPictures(const DeckIndex& index, ExportFormat format, const ExportOptions& options);
Result<FolderPlan, PrintError> cardPictureFiles(const DeckIndex& index, ExportFormat format,
                                                const ExportOptions& options);

} // namespace cubewright
