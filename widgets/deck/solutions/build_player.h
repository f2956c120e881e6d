#pragma once

#include <QTimer>
#include <QWidget>

class QSlider;

namespace cubewright {

class Stepper;

/// The place in a solution's build order: stepped, dragged or played.
class BuildPlayer : public QWidget {
    Q_OBJECT

public:
    explicit BuildPlayer(QWidget* parent = nullptr);

    /// Stops, with all pieces in place. It signals nothing.
    void load(int pieces);
    int placed() const;
    /// How many cubes the last of the placed pieces is still above its place.
    int lift() const { return std::max(m_lift, 0); }
    void pause();
    QList<QAction*> navigation() const;

signals:
    void moved();

private:
    void setPlaying(bool playing);
    void advance();
    void showPosition();

    QAction* m_play;
    Stepper* m_steps;
    QSlider* m_placed;
    QTimer m_clock;
    int m_lift = 0; ///< below zero while a piece rests before the next one comes
};

} // namespace cubewright
