#pragma once

#include "cube/facelets.h"
#include "cube_sheet/cube_sheet.h"

#include <QPointF>

#include <optional>

class QPainter;

// All sizes are in millimetres.

namespace cubewright::cube {

/// Its top, front and right, about `size` across, with an arrow on the layer that the move turns.
void paintCube(QPainter& painter, QPointF centre, double size, const Facelets& facelets, std::optional<Move> move,
               const SheetStyle& style);
/// Four faces wide and three high.
void paintNet(QPainter& painter, QPointF topLeft, double faceSize, const Facelets& facelets, const SheetStyle& style);

} // namespace cubewright::cube
