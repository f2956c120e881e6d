#pragma once

#include "twisty/view/cube_camera.h"
#include "twisty/view/stickers.h"
#include "twisty/view/twist.h"

#include <optional>

namespace cubewright {

/// One picture of the cube, for Qt 3D or for QPainter.
struct CubeScene {
    Stickers stickers;
    ColourScheme scheme;
    Twist twist;
    std::optional<twisty::Turn> arrow;
    CubeCamera camera;
    QColor background;
};

/// The cube floats above its shadow, so that turning layers clear the ground.
inline constexpr float groundLevel = -2.15F;
inline constexpr float shadowRadius = 2.35F;

/// How dark the ground is, from the middle of the shadow (0) to its rim (1).
constexpr double shadeAt(double share) {
    return 0.42 * (1 - share * share) * (1 - share * share) * (1 - share * share);
}

} // namespace cubewright
