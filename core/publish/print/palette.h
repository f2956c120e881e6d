#pragma once

#include "deck/model/deck_index.h"

#include <QColor>

namespace cubewright {

/// The piece's own colour or, if it has none that can be read, one chosen by its place in the deck.
QColor pieceColour(const DeckIndex& index, std::string_view piece);
/// The same for a tier. A card without a tier has one too.
QColor tierColour(const DeckIndex& index, std::string_view tier);

} // namespace cubewright
