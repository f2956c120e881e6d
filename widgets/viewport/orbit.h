#pragma once

#include "geometry/cell.h"

#include <QVector3D>

namespace cubewright {

/// A camera that circles a room and keeps it in view.
class Orbit {
public:
    static constexpr float fieldOfView = 28; ///< from top to bottom, in degrees

    /// Looks at another room from the same side.
    void frame(const Bounds& room);
    /// In degrees: to the camera's right, and up.
    void turn(float yaw, float pitch);
    /// In notches of a mouse wheel; more is nearer.
    void zoom(float notches);
    void reset();

    /// A little below the middle, since the floor makes the picture wider at the bottom.
    QVector3D centre() const { return (m_low + m_high) / 2 - QVector3D(0, (m_high - m_low).y() / 8, 0); }
    /// Of a ball around the room and its floor.
    float radius() const { return (m_high - m_low).length() / 2; }
    /// `aspect` is the view's width over its height.
    QVector3D eye(float aspect) const;

private:
    // From the player's chair, far enough to one side that three faces of a cube show.
    static constexpr float homeYaw = 28;
    static constexpr float homePitch = 33;

    float fittingDistance(float aspect) const;

    QVector3D m_low;
    QVector3D m_high{1, 1, 1};
    float m_yaw = homeYaw;
    float m_pitch = homePitch;
    float m_magnification = 1;
};

} // namespace cubewright
