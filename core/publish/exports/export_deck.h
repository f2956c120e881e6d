#pragma once

#include "publish/exports/export_format.h"

// The one way out for a deck, from the studio and from the command line. Both ask `errorsOnCards` first.

namespace cubewright {

struct Destination {
    QString path; ///< a file, or a folder, which is made if it is missing
    /// Tells this deck's files in a folder from another's: its path or, without one, any name of its own.
    QString deck;
    /// The user has agreed to it. Else a file that is in the way gets a numbered copy or, in a folder, stops the
    /// export. A deck is never replaced, and an edited file in a folder always gets a copy.
    bool replacesOthers = false;
};

/// Writes all of it or, after an error or a stop, nothing.
Result<Exported, ExportError> exportDeck(const DeckIndex& index, const ExportFormat& format,
                                         const ExportOptions& options, const Destination& destination, const Job& job);
/// What the export would look like, or why it does not fit. Some formats have no pages.
PlannedRun pagesOf(const DeckIndex& index, const ExportFormat& format, const ExportOptions& options, const Job& job);

} // namespace cubewright
