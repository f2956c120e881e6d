#pragma once

#include "publish/exports/export_options.h"
#include "publish/exports/export_outcome.h"
#include "publish/print/printout.h"

// The one way out for a deck, from the studio and from the command line.

namespace cubewright {

struct Destination {
    QString path;                ///< a file, which is replaced, or a folder, which is made if it is missing
    QString deckPath;            ///< never written to
    bool replacesOthers = false; ///< in a folder, also files that no export left there
};

/// Writes all of it or, after an error or a stop, nothing.
Result<Exported, ExportError> exportDeck(const DeckIndex& index, ExportFormat format, const ExportOptions& options,
                                         const Destination& destination, const Job& job);
/// What the export would look like, or why it would be refused. CSV and BurrTools files have no pages.
PlannedRun pagesOf(const DeckIndex& index, ExportFormat format, const ExportOptions& options, const Job& job);

} // namespace cubewright
