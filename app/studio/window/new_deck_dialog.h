#pragma once

#include "deck/model/deck.h"

class QWidget;

namespace cubewright {

/// A deck without pieces, with the title, players and sizes that the user chose. None if the user cancels.
std::optional<Deck> askForNewDeck(QWidget* window);

} // namespace cubewright
