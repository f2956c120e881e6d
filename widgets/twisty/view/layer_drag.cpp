#include "twisty/view/layer_drag.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace cubewright {
namespace {

double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

double distanceAlong(QPointF moved, QPointF path) {
    return QPointF::dotProduct(moved, path) / std::max(1.0, lengthOf(path));
}

} // namespace

LayerDrag::LayerDrag(const CubeCamera& camera, QPointF pixel, const QVector3D& point, int faceAxis)
    : m_camera(camera), m_start(pixel), m_point(point), m_faceAxis(faceAxis) {}

std::optional<LayerDrag> LayerDrag::from(const CubeCamera& camera, QPointF pixel) {
    const Ray ray = camera.rayThrough(pixel);
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(ray.origin[axis]) <= cubeReach || ray.direction[axis] == 0)
            continue;
        const float plane = std::copysign(cubeReach, ray.origin[axis]);
        const QVector3D point = ray.origin + ray.direction * ((plane - ray.origin[axis]) / ray.direction[axis]);
        if (std::abs(point[(axis + 1) % 3]) <= cubeReach && std::abs(point[(axis + 2) % 3]) <= cubeReach)
            return LayerDrag(camera, pixel, point, axis);
    }
    return std::nullopt;
}

std::optional<Twist> LayerDrag::follow(QPointF pixel) {
    const QPointF moved = pixel - m_start;
    if (!m_twist) {
        constexpr double tremor = 7;
        if (lengthOf(moved) < tremor)
            return std::nullopt;
        const int axis = std::ranges::max({(m_faceAxis + 1) % 3, (m_faceAxis + 2) % 3}, {},
                                          [&](int about) { return std::abs(distanceAlong(moved, pathAbout(about))); });
        m_twist = Twist{axis};
        m_twist->layers[std::clamp(qRound(m_point[axis]), -1, 1) + 1] = true;
    }
    // On a face that is seen nearly edge on, a layer would else spin at the least touch.
    const double slowest = std::min(m_camera.size.width(), m_camera.size.height()) / 6;
    const QPointF path = pathAbout(m_twist->axis);
    m_twist->degrees =
        static_cast<float>(qRadiansToDegrees(distanceAlong(moved, path) / std::max(slowest, lengthOf(path))));
    return m_twist;
}

std::optional<twisty::Turn> LayerDrag::turn() const {
    if (!m_twist)
        return std::nullopt;
    // A flick is enough for the first quarter.
    constexpr float flick = 16;
    const float degrees = std::abs(m_twist->degrees);
    const int quarters = std::max(qRound(degrees / 90), degrees >= flick ? 1 : 0) * (m_twist->degrees > 0 ? 1 : -1);
    if (quarters % 4 == 0)
        return std::nullopt;
    constexpr std::array highFaces{twisty::Face::R, twisty::Face::U, twisty::Face::F};
    const twisty::Face face = m_twist->layers[0] ? opposite(highFaces[m_twist->axis]) : highFaces[m_twist->axis];
    return twisty::Turn::of(face, m_twist->layers[1] ? twisty::Turn::Kind::Slice : twisty::Turn::Kind::Face,
                            -quarters * sideOf(face));
}

QPointF LayerDrag::pathAbout(int axis) const {
    constexpr float step = 0.01F;
    const QVector3D velocity = QVector3D::crossProduct(unitAlong(axis), unitAlong(m_faceAxis) * m_point[m_faceAxis]);
    return (m_camera.pixelOf(m_point + velocity * step) - m_camera.pixelOf(m_point)) / step;
}

} // namespace cubewright
