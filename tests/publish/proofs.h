#pragma once

#include "publish/exports/export_deck.h"
#include "publish/formats/formats.h"

#include <QImage>

// A deck's PDF, as Poppler reads it.

namespace cubewright::testing {

inline constexpr double proofPixelsPerMm = 10;

/// Ends the test program if the deck is refused.
Printout proofOf(const Deck& deck, const ExportFormat& format = formats::cards, const PrintOptions& options = {});
PrintError refusalOf(const Deck& deck, const PrintOptions& options = {});
QString wordsIn(const Printout& printout);
/// From 1.
QImage pageOf(const Printout& printout, int page = 1);

} // namespace cubewright::testing
