#pragma once

#include "publish/print/card_design.h"

namespace cubewright {

/// The deck's design for a card's back, with the mark of its round.
/// From the origin to `size`, in millimetres, and on for `bleed` beyond that.
void paintBackDesign(QPainter& painter, const CardDesign& design, std::size_t card, SizeMm size, double bleed);

} // namespace cubewright
