#pragma once

#include "base/stage/ray.h"
#include "puzzle/geometry/cell.h"

#include <QVector3D>

#include <optional>

namespace cubewright {

struct Hit {
    std::optional<Cell> cube; ///< none for the floor
    Cell before;              ///< the empty cell on the face that was hit, or on the floor
};

/// The nearest of the cubes along the ray, or else the floor under `area`, which can only be hit from above.
std::optional<Hit> firstHit(const Ray& ray, const Cells& cubes, const Bounds& area);

} // namespace cubewright
