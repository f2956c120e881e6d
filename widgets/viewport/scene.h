#pragma once

#include "geometry/cell.h"

#include <QColor>

#include <optional>

namespace cubewright {

/// Cubes that hang together, such as a piece in its place.
struct Body {
    Cells cells; ///< sorted
    QColor colour;
    int number = 0;     ///< shown on it where there is room; 0 for none
    bool ghost = false; ///< translucent

    bool operator==(const Body&) const = default;
};

/// What a view shows. The cube at (x, y, z) reaches from there to (x + 1, y + 1, z + 1).
struct Scene {
    Cells room; ///< where bodies may lie, sorted; the camera frames it, and the floor shows its footprint
    std::vector<Body> bodies;
    float explosion = 0;         ///< from 0 to 1, moves the bodies apart
    std::optional<int> topLayer; ///< cubes with a greater y are cut away
    /// An editor's scene has this in place of a room. Its floor is squared paper, and the camera waits to be told.
    std::optional<Bounds> workArea;
};

} // namespace cubewright
