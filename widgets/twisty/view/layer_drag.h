#pragma once

#include "twisty/view/cube_camera.h"
#include "twisty/view/twist.h"

#include <optional>

namespace cubewright {

/// Turns the layer under the pointer, the way that the pointer goes.
class LayerDrag {
public:
    /// Nothing if the pixel is not on the cube.
    static std::optional<LayerDrag> from(const CubeCamera& camera, QPointF pixel);

    /// Nothing until the pointer has gone far enough to tell which layer is meant.
    std::optional<Twist> follow(QPointF pixel);
    bool hasLayer() const { return m_twist.has_value(); }
    /// The turn that letting go completes, if the layer has gone far enough.
    std::optional<twisty::Turn> turn() const;

private:
    LayerDrag(const CubeCamera& camera, QPointF pixel, const QVector3D& point, int faceAxis);
    /// How the grabbed point moves on the screen, for a radian about this axis.
    QPointF pathAbout(int axis) const;

    CubeCamera m_camera;
    QPointF m_start;
    QVector3D m_point;
    int m_faceAxis;
    std::optional<Twist> m_twist;
};

} // namespace cubewright
