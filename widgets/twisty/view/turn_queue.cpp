#include "twisty/view/turn_queue.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cubewright {

TurnQueue::TurnQueue(QObject* parent) : QObject(parent) {
    connect(&m_swing, &QVariantAnimation::valueChanged, this, [this](const QVariant& degrees) {
        // Setting it up sends values too.
        if (m_swing.state() != QAbstractAnimation::Running)
            return;
        m_twist.degrees = degrees.toFloat();
        emit moved();
    });
    connect(&m_swing, &QVariantAnimation::finished, this, &TurnQueue::land);
}

std::optional<twisty::Turn> TurnQueue::underWay() const {
    return m_turns.empty() ? std::nullopt : std::optional(m_turns.front());
}

void TurnQueue::setDuration(int milliseconds) {
    m_duration = std::clamp(milliseconds, quickest, slowest);
}

void TurnQueue::jumpTo(const twisty::Facelets& cube) {
    m_swing.stop();
    m_turns.clear();
    m_cube = cube;
    m_twist = {};
    m_isHeld = false;
    emit landed();
    emit moved();
}

void TurnQueue::push(twisty::Turn turn) {
    m_turns.push_back(turn);
    if (m_turns.size() == 1)
        startTurn();
}

void TurnQueue::catchUp() {
    jumpTo(applyAll(m_cube, twisty::Turns(m_turns.begin(), m_turns.end())));
}

void TurnQueue::hold(const Twist& twist) {
    if (!m_isHeld)
        catchUp();
    m_isHeld = true;
    m_twist = twist;
    emit moved();
}

void TurnQueue::letGo() {
    if (std::exchange(m_isHeld, false))
        swingTo(360 * std::round(m_twist.degrees / 360), quickest, QEasingCurve::OutCubic);
}

void TurnQueue::startTurn() {
    const twisty::Turn turn = m_turns.front();
    const auto degrees = static_cast<float>(turn.degrees());
    if (std::exchange(m_isHeld, false) && m_twist.hasLayersOf(Twist::of(turn))) {
        const float nearest = m_twist.degrees + std::remainder(degrees - m_twist.degrees, 360.0F);
        return swingTo(nearest, quickest, QEasingCurve::OutCubic);
    }
    m_twist = Twist::of(turn);
    const int unhurried = turn.quarters == 2 ? std::min(slowest, m_duration * 4 / 3) : m_duration;
    swingTo(degrees, m_turns.size() > 1 ? quickest : unhurried, QEasingCurve::InOutQuad);
}

void TurnQueue::swingTo(float degrees, int milliseconds, QEasingCurve::Type easing) {
    m_swing.stop();
    m_swing.setStartValue(m_twist.degrees);
    m_swing.setEndValue(degrees);
    m_swing.setDuration(milliseconds);
    m_swing.setEasingCurve(easing);
    m_swing.start();
}

void TurnQueue::land() {
    m_twist = {};
    if (!m_turns.empty()) {
        m_cube = twisty::apply(m_cube, m_turns.front());
        m_turns.pop_front();
    }
    if (!m_turns.empty())
        startTurn();
    emit landed();
    emit moved();
}

} // namespace cubewright
