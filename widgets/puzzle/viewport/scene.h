#pragma once

#include "puzzle/geometry/isometry.h"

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

/// The piece in a player's hand, where it would land.
struct HeldBody {
    static constexpr QRgb faultColour = 0xe5322d;

    int piece = 0;
    Isometry turn; ///< so that a view can swing it round
    Cells cells;   ///< sorted
    Cells faults;  ///< those that may not lie there, sorted
    QColor colour;

    /// Beside its faults a reddish piece is grey, or they would be lost on it.
    QColor shownColour() const {
        const bool isReddish = colour.hsvHue() >= 320 || colour.hsvHue() < 35;
        return !faults.empty() && isReddish ? QColor(0x9a, 0xa1, 0xad) : colour;
    }
    bool operator==(const HeldBody&) const = default;
};

inline constexpr QRgb beaconColour = 0x12b5a0;

/// What a view shows. The cube at (x, y, z) reaches from there to (x + 1, y + 1, z + 1).
struct Scene {
    Cells room; ///< where bodies may lie, sorted; the camera frames it, and the floor shows its footprint
    std::vector<Body> bodies;
    float explosion = 0;         ///< from 0 to 1, moves the bodies apart
    std::optional<int> topLayer; ///< cubes with a greater y are cut away
    /// An editor's scene has this in place of a room. Its floor is squared paper, and the camera waits to be told.
    std::optional<Bounds> workArea;

    /// A player's scene outlines its room, leaves space around it and is seen from higher up.
    bool isPlayed = false;
    Cells optional; ///< the cubes of the room that may stay empty, sorted
    std::optional<HeldBody> held;
    Cells beacon; ///< cubes that a hint points out, sorted
};

} // namespace cubewright
