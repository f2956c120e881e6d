#include "viewport/orbit.h"

#include "viewport/mesh.h"

#include <QQuaternion>
#include <QtMath>

#include <algorithm>

namespace cubewright {
namespace {

/// Turns the z axis towards the eye.
QQuaternion attitude(float yaw, float pitch) {
    return QQuaternion::fromEulerAngles(-pitch, yaw, 0);
}

} // namespace

void Orbit::frame(const Bounds& room) {
    const QVector3D margin(floorMargin, 0, floorMargin);
    m_low = cornerOf(room.low) - margin;
    m_high = cornerOf(room.low + room.size()) + margin;
    m_magnification = 1;
}

void Orbit::turn(float yaw, float pitch) {
    m_yaw = std::fmod(m_yaw + yaw, 360.0F);
    // Short of the poles, where "up" has no meaning.
    m_pitch = std::clamp(m_pitch + pitch, -89.0F, 89.0F);
}

void Orbit::zoom(float notches) {
    m_magnification = std::clamp(m_magnification * std::pow(1.12F, notches), 0.3F, 3.0F);
}

void Orbit::reset() {
    m_yaw = homeYaw;
    m_pitch = homePitch;
    m_magnification = 1;
}

QVector3D Orbit::eye(float aspect) const {
    return centre() + attitude(m_yaw, m_pitch) * QVector3D(0, 0, fittingDistance(aspect) / m_magnification);
}

/// Measured from the first view alone, so that the room does not swell and shrink while it turns.
float Orbit::fittingDistance(float aspect) const {
    const float slope = std::tan(qDegreesToRadians(fieldOfView / 2)) / 1.06F;
    const QQuaternion intoView = attitude(homeYaw, homePitch).conjugated();
    const QVector3D half = (m_high - m_low) / 2;
    float distance = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const auto side = [corner](int axis) { return (corner >> axis & 1) != 0 ? 1.0F : -1.0F; };
        const QVector3D seen = intoView * (m_low + half + half * QVector3D(side(0), side(1), side(2)) - centre());
        distance = std::max(distance, seen.z() + std::max(std::abs(seen.x()) / aspect, std::abs(seen.y())) / slope);
    }
    return distance;
}

} // namespace cubewright
