#pragma once

#include "puzzle/geometry/shape.h"

namespace cubewright {

/// Every shape of 1 to `mostCubes` cubes, the small ones first. Mirror twins are two shapes, and follow each other.
std::vector<Shape> polycubesUpTo(int mostCubes);
/// Whether the cubes lie in one plane.
bool isFlat(const Cells& cells);
/// The face-connected parts, each sorted, the largest first.
std::vector<Cells> connectedParts(const Cells& cells);

} // namespace cubewright
