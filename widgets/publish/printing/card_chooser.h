#pragma once

#include "deck/model/deck_index.h"
#include "publish/print/print_options.h"

class QWidget;

namespace cubewright {

/// Lets the user tick tiers, rounds and cards, starting from `present`. Nothing if they cancel.
std::optional<CardChoice> askForCards(QWidget* parent, const DeckIndex& index, const CardChoice& present);

} // namespace cubewright
