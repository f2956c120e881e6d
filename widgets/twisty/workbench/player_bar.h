#pragma once

#include "twisty/view/colour_scheme.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace cubewright {

class CubeDocument;
class Playback;

/// Says the current move, and has the controls that play the track.
class PlayerBar : public QWidget {
    Q_OBJECT

public:
    PlayerBar(const CubeDocument& document, Playback& playback);

    void setScheme(const ColourScheme& scheme);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showPosition();
    void sayMove(int index);
    void sayEnd();

    const CubeDocument& m_document;
    Playback& m_playback;
    ColourScheme m_scheme;
    QLabel* m_badge;
    QLabel* m_sentence;
    QLabel* m_aside;
    QSlider* m_scrubber;
};

} // namespace cubewright
