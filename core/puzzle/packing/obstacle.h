#pragma once

#include "puzzle/packing/placement_table.h"

#include <optional>

namespace cubewright {

/// A simple reason why a puzzle has no solution.
struct Obstacle {
    enum class Kind : std::uint8_t { TooManyCubes, TooFewCubes, PieceFitsNowhere, CubeUncovered, Parity };

    Kind kind = Kind::Parity;
    int pieceCubes = 0;  ///< with too many or too few cubes: what the pieces have
    int targetCubes = 0; ///< and what the target takes
    int shape = -1;      ///< the one that fits nowhere
    Cells cells;         ///< those that nothing covers
};

std::optional<Obstacle> findObstacle(const PlacementTable& table, const Supply& supply);

} // namespace cubewright
