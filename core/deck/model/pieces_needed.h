#pragma once

#include "deck/model/deck_index.h"

namespace cubewright {

/// For each piece of the deck, the most copies that one throw of the die can put on the table, when these cards are
/// played. The cards of a round count together.
std::vector<int> piecesNeeded(const DeckIndex& index, const std::vector<std::size_t>& cards);

} // namespace cubewright
