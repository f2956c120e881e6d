#pragma once

#include "puzzle/geometry/target.h"

#include <QColor>

#include <cstdint>

class QPainter;
class QRectF;

namespace cubewright {

enum class Fill : std::uint8_t { Empty, Required, Optional };

/// The cubes in an editor, and how they look.
struct Sculpture {
    Target cubes; ///< both lists sorted
    QColor colour = Qt::gray;
    Cells marked; ///< sorted

    Fill fillAt(Cell cell) const;
    void setFill(Cell cell, Fill fill);
    bool isMarked(Cell cell) const { return indexOf(marked, cell) >= 0; }
    static QColor markColour() { return {0xe5, 0x32, 0x2d}; }
    /// While some cubes are marked, the others of a reddish sculpture turn grey.
    QColor plainColour() const;
    QColor colourAt(Cell cell) const { return isMarked(cell) ? markColour() : plainColour(); }
};

/// A shaded picture in the middle of `room`, with a cube's edge of at most `largestEdge`. It needs no OpenGL.
void paintSculpture(QPainter& painter, const Sculpture& sculpture, const QRectF& room, double largestEdge);

} // namespace cubewright
