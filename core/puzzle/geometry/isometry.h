#pragma once

#include "puzzle/geometry/cell.h"

#include <span>

namespace cubewright {

/// A rotation or a reflection of the grid: an integer matrix, kept as the images of the three axes.
struct Isometry {
    Cell x{1, 0, 0};
    Cell y{0, 1, 0};
    Cell z{0, 0, 1};

    constexpr Cell operator()(Cell c) const {
        return {x.x * c.x + y.x * c.y + z.x * c.z, x.y * c.x + y.y * c.y + z.y * c.z,
                x.z * c.x + y.z * c.y + z.z * c.z};
    }
    Cells operator()(Cells cells) const;
    /// `first`, and then this one.
    constexpr Isometry operator*(const Isometry& first) const {
        return {(*this)(first.x), (*this)(first.y), (*this)(first.z)};
    }
    constexpr bool operator==(const Isometry&) const = default;
    bool reflects() const;
};

/// Anticlockwise about x, y and z, seen from the positive end of the axis.
inline constexpr std::array<Isometry, 3> quarterTurns{{
    {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {{0, 0, -1}, {0, 1, 0}, {1, 0, 0}},
    {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}},
}};

inline constexpr Isometry mirrorInX{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

/// The 24 rotations, the identity first.
std::span<const Isometry> rotations();
/// The 24 rotations, then the 24 reflections.
std::span<const Isometry> isometries();

} // namespace cubewright
