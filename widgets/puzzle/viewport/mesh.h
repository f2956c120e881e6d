#pragma once

#include "base/stage/mesh.h"
#include "puzzle/viewport/scene.h"

namespace cubewright {

/// How far the floor reaches beyond the room, in cubes.
inline constexpr float floorMargin = 0.45F;

inline QVector3D cornerOf(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y), static_cast<float>(cell.z)};
}

/// A body's own edges are rounded and dark, and the seams between its cubes are fine lines. So two bodies of one
/// colour can be told apart where they touch.
Mesh bodyMesh(const Body& body, float ghostOpacity = 0.45F);
/// Bars along the edges at which the surface of the sorted cells bends.
Mesh outlineMesh(const Cells& cells, const QColor& colour, float halfWidth);
/// Red cubes with a cross on every face, as colour alone would not tell everyone.
Mesh faultMesh(const Cells& cells);
/// A card with the room's footprint on it. It faces up only, so the camera can look through it from below.
Mesh floorMesh(const Cells& room);
/// Squared paper under the whole of an area, facing up too.
Mesh paperMesh(const Bounds& area, const QColor& paper, const QColor& lines);

} // namespace cubewright
