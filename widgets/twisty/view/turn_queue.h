#pragma once

#include "twisty/view/twist.h"

#include <QVariantAnimation>

#include <deque>
#include <optional>

namespace cubewright {

/// The cube that is drawn. It follows the true one a turn at a time, however fast turns come.
class TurnQueue : public QObject {
    Q_OBJECT

public:
    /// Milliseconds for a turn.
    static constexpr int quickest = 150;
    static constexpr int usual = 200;
    static constexpr int slowest = 300;

    explicit TurnQueue(QObject* parent = nullptr);

    /// Before the turn that is under way.
    const twisty::Facelets& cube() const { return m_cube; }
    const Twist& twist() const { return m_twist; }
    std::optional<twisty::Turn> underWay() const;
    /// With the one under way.
    int waiting() const { return static_cast<int>(m_turns.size()); }
    bool isHeld() const { return m_isHeld; }

    void setDuration(int milliseconds);
    void jumpTo(const twisty::Facelets& cube);
    /// A turn of the layers that are held goes on from where they are.
    void push(twisty::Turn turn);
    /// Makes all waiting turns at once.
    void catchUp();
    /// Keeps layers at an angle, for a drag.
    void hold(const Twist& twist);
    /// Layers that are still held swing back.
    void letGo();

signals:
    /// For every frame.
    void moved();
    /// `cube` has changed.
    void landed();

private:
    void startTurn();
    void swingTo(float degrees, int milliseconds, QEasingCurve::Type easing);
    void land();

    twisty::Facelets m_cube = twisty::faceletsOf();
    std::deque<twisty::Turn> m_turns;
    Twist m_twist;
    bool m_isHeld = false;
    int m_duration = usual;
    QVariantAnimation m_swing;
};

} // namespace cubewright
