#pragma once

#include "game/board.h"

class QColor;
class QPainter;
class QRectF;

namespace cubewright {

QColor colourOf(const PlayPiece& piece);
/// A shaded picture in the middle of `room`, with a cube's edge of at most `largestEdge`.
void paintPiece(QPainter& painter, const Cells& cells, const QColor& colour, const QRectF& room, double largestEdge);
/// The same of a board: its footprint, and the pieces that lie on it.
void paintBoard(QPainter& painter, const PlayBoard& board, const QRectF& room, double largestEdge);

} // namespace cubewright
