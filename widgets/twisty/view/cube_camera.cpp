#include "twisty/view/cube_camera.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace cubewright {

QQuaternion CubeCamera::attitude() const {
    return QQuaternion::fromEulerAngles(-viewpoint.pitch, viewpoint.yaw, 0);
}

float CubeCamera::fieldOfView() const {
    return 2 * qRadiansToDegrees(std::atan(static_cast<float>(size.height()) / 2 / focalLength()));
}

bool CubeCamera::sees(const QVector3D& point, const QVector3D& normal) const {
    return QVector3D::dotProduct(eye() - point, normal) > 0;
}

QPointF CubeCamera::pixelOf(const QVector3D& point) const {
    const QVector3D seen = attitude().conjugated() * point;
    const float scale = focalLength() / (distance - seen.z());
    return {size.width() / 2 + seen.x() * scale, size.height() / 2 - seen.y() * scale};
}

Ray CubeCamera::rayThrough(QPointF pixel) const {
    const QPointF fromMiddle(pixel.x() - size.width() / 2, size.height() / 2 - pixel.y());
    return {eye(), attitude() * (QVector3D(fromMiddle) - QVector3D(0, 0, focalLength())).normalized()};
}

float CubeCamera::focalLength() const {
    // The shadow needs room below the cube.
    const double pixelsPerUnit = std::max(0.1, std::min(size.width() / 5.5, size.height() / 6.1));
    return static_cast<float>(pixelsPerUnit) * distance;
}

} // namespace cubewright
