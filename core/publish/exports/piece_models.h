#pragma once

#include "publish/exchange/solid.h"
#include "publish/exports/export_format.h"

namespace cubewright {

/// For each piece of the deck, the name of its files without an ending.
QStringList pieceFileNames(const Deck& deck, FileNames& names);

/// What suits the cubes, unless the options say otherwise.
SolidOptions solidOptionsFor(const Deck& deck, const ExportOptions& options);
/// One for each piece that is no draft.
Result<FolderPlan, PrintError> stlFiles(const Deck& deck, const ExportOptions& options);
/// For the preview: those pieces as they lie on the printer's bed, with the names of their files.
PlannedRun planModelPictures(const DeckIndex& index);

/// Wavefront OBJ, lying flat around the origin, with y up and cubes of one unit.
QByteArray meshObjOf(const Cells& piece);
/// The same as a box for each cube, because a game's physics handles only convex parts.
QByteArray colliderObjOf(const Cells& piece);

} // namespace cubewright
