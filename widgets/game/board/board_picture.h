#pragma once

#include "game/rules/board.h"

class QColor;
class QPainter;
class QQuaternion;
class QRectF;

namespace cubewright {

QColor colourOf(const PlayPiece& piece);
/// A shaded picture in the middle of `room`, with a cube's edge of at most `largestEdge`.
void paintPiece(QPainter& painter, const Cells& cells, const QColor& colour, const QRectF& room, double largestEdge);
/// The same of a board: its footprint, and the pieces that lie on it.
void paintBoard(QPainter& painter, const PlayBoard& board, const QRectF& room, double largestEdge);
/// Seen from the front after any turn, around the painter's origin and always within `radius`.
void paintTurned(QPainter& painter, Cells cells, const QColor& colour, const QColor& line, const QQuaternion& turn,
                 float radius);

} // namespace cubewright
