#pragma once

#include "twisty/sheet/cube_sheet.h"
#include "twisty/state/facelets.h"
#include "twisty/state/turn.h"

#include <QPointF>

#include <optional>

class QPainter;

// All sizes are in millimetres.

namespace cubewright::twisty {

/// Its top, front and right, about `size` across, with an arrow on each layer that turns.
void paintCube(QPainter& painter, QPointF centre, double size, const Facelets& facelets, std::optional<Turn> turn,
               const SheetStyle& style);
/// Four faces wide and three high.
void paintNet(QPainter& painter, QPointF topLeft, double faceSize, const Facelets& facelets, const SheetStyle& style);

} // namespace cubewright::twisty
