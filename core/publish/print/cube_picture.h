#pragma once

#include "puzzle/geometry/cell.h"

#include <QPainter>

// Cubes in a parallel projection from the front right and above, so that their +x, +y and +z faces show. The angles
// are not the isometric ones, at which a cube hides another exactly. The picture's unit is a cube's edge.

namespace cubewright {

struct PictureCube {
    Cell cell;
    QColor colour;
    bool isFaint = false; ///< pale, without an outline, and lets the others show through
};

/// Where the corner with these coordinates lies in the picture.
QPointF project(Cell corner);
QRectF pictureBounds(const Cells& cells);
/// For each of the sorted cells, how much of its three faces shows, from 0 to 1.
std::vector<double> visibleShares(const Cells& sortedCells);
void paintCubes(QPainter& painter, std::vector<PictureCube> cubes);

} // namespace cubewright
