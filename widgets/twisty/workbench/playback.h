#pragma once

#include <QList>
#include <QObject>
#include <QTimer>

class QAction;
class QWidget;

namespace cubewright {

class CubeDocument;
class TurnQueue;

/// Makes the drawn cube follow the document, and plays the document's track.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr int speedCount = 5;

    /// Its actions take their language from `owner`.
    Playback(CubeDocument& document, TurnQueue& queue, QWidget* owner);

    /// The turn that is being played or, at rest, the next one. The track's length at its end.
    int current() const;
    /// To the start, back, play or pause, forward, to the end. Their keys work in the widgets that they are added to.
    QList<QAction*> actions() const { return {m_toStart, m_back, m_play, m_forward, m_toEnd}; }
    int speed() const { return m_speed; }
    void setSpeed(int speed);

    void play();
    void pause();
    /// Pauses there.
    void goTo(int position);

signals:
    void changed();

private:
    void stepTo(int position);
    void playOn();
    void report();

    CubeDocument& m_document;
    TurnQueue& m_queue;
    QAction* m_toStart;
    QAction* m_back;
    QAction* m_play;
    QAction* m_forward;
    QAction* m_toEnd;
    QTimer m_rest;
    int m_speed = 0;
    bool m_isPlaying = false;
    bool m_isStepping = false; ///< the document's change is ours
    bool m_wentForward = false;
};

} // namespace cubewright
