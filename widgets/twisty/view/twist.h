#pragma once

#include "twisty/state/facelets.h"

#include <QQuaternion>
#include <QVector3D>

#include <array>

// The cube reaches from -1.5 to 1.5 on each axis, so that its small cubes have whole coordinates.

namespace cubewright {

inline constexpr float cubeReach = 1.5F;

inline QVector3D vectorOf(twisty::Point point) {
    return {static_cast<float>(point[0]), static_cast<float>(point[1]), static_cast<float>(point[2])};
}

inline QVector3D unitAlong(int axis) {
    QVector3D unit;
    unit[axis % 3] = 1;
    return unit;
}

/// The directions on a face in which the net's columns and rows count up.
inline std::array<QVector3D, 2> rightAndDown(twisty::Face face) {
    const int centre = centreOf(face);
    const QVector3D normal = vectorOf(twisty::normalOf(face));
    return {vectorOf(twisty::positionOf(centre + 1)) - normal, vectorOf(twisty::positionOf(centre + 3)) - normal};
}

/// Some layers, part of the way through a turn.
struct Twist {
    int axis = 0;
    std::array<bool, 3> layers{}; ///< at -1, 0 and 1
    float degrees = 0;            ///< by the right-hand rule

    /// Before it begins.
    static Twist of(twisty::Turn turn) {
        return {static_cast<int>(turn.axis()), {turn.movesLayer(-1), turn.movesLayer(0), turn.movesLayer(1)}};
    }
    bool hasLayersOf(const Twist& other) const { return axis == other.axis && layers == other.layers; }
    QQuaternion rotation() const { return QQuaternion::fromAxisAndAngle(unitAlong(axis), degrees); }
    QQuaternion rotationOf(int layer) const { return layers[layer + 1] ? rotation() : QQuaternion(); }
};

} // namespace cubewright
