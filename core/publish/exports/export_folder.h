#pragma once

#include "publish/exports/export_deck.h"

namespace cubewright {

/// Makes every file aside, and moves them in only when all are whole. Then it removes the unedited files that the last
/// export of this deck and format had, and this one has not. Other files of the folder stay as they are.
Result<Exported, ExportError> writeFolder(const FolderPlan& plan, const ExportFormat& format,
                                          const Destination& destination, const Job& job);

} // namespace cubewright
