#pragma once

#include "base/stage/orbit.h"

#include <QPointF>
#include <QSizeF>

namespace cubewright {

/// Shows the top, the front and the right face, with the front the largest.
inline constexpr Viewpoint cubeHomeView{33, 27};

/// Looks at the middle of the cube, from so far that turning layers stay in the picture.
struct CubeCamera {
    static constexpr float distance = 13;

    Viewpoint viewpoint = cubeHomeView;
    QSizeF size{1, 1};

    /// Turns the z axis towards the eye.
    QQuaternion attitude() const;
    QVector3D eye() const { return attitude() * QVector3D(0, 0, distance); }
    /// From top to bottom, in degrees.
    float fieldOfView() const;
    bool sees(const QVector3D& point, const QVector3D& normal) const;
    QPointF pixelOf(const QVector3D& point) const;
    Ray rayThrough(QPointF pixel) const;

private:
    /// In pixels.
    float focalLength() const;
};

} // namespace cubewright
