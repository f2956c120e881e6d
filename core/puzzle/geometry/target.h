#pragma once

#include "puzzle/geometry/isometry.h"

namespace cubewright {

/// What the pieces are packed into. No cube is both required and optional.
struct Target {
    static constexpr int maxCubes = 512;

    Cells required;
    Cells optional; ///< may stay empty

    /// Required and optional cubes together, sorted.
    Cells cells() const;
    auto operator<=>(const Target&) const = default;
};

/// Turned or reflected, and then normalised.
Target transformed(const Target& target, const Isometry& isometry);
/// The smallest of the target's 24 normalised rotations.
Target canonical(const Target& target);

} // namespace cubewright
