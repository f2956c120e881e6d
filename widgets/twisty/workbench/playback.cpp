#include "twisty/workbench/playback.h"

#include "base/controls/icons.h"
#include "base/controls/translated.h"
#include "twisty/view/turn_queue.h"
#include "twisty/workbench/cube_document.h"

#include <QAction>
#include <QScopedValueRollback>
#include <QSettings>
#include <QWidget>

#include <algorithm>
#include <array>

namespace cubewright {
namespace {

/// In milliseconds.
struct Pace {
    int turn = 0;
    int rest = 0;
};

/// The slowest leaves time to make each turn on a real cube.
constexpr std::array<Pace, Playback::speedCount> paces{
    {{TurnQueue::slowest, 2500}, {250, 1000}, {TurnQueue::usual, 350}, {175, 100}, {TurnQueue::quickest, 0}}};

QAction* playerAction(const char* name, const char* icon, Qt::Key key, QObject* parent) {
    QAction* action = makeAction(name, icon, parent, key);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    return action;
}

} // namespace

Playback::Playback(CubeDocument& document, TurnQueue& queue, QWidget* owner)
    : QObject(owner), m_document(document), m_queue(queue),
      m_toStart(playerAction("toFirstMove", "to-start", Qt::Key_Home, this)),
      m_back(playerAction("previousMove", "previous", Qt::Key_Left, this)),
      m_play(playerAction("playMoves", "play", Qt::Key_Space, this)),
      m_forward(playerAction("nextMove", "next", Qt::Key_Right, this)),
      m_toEnd(playerAction("toLastMove", "to-end", Qt::Key_End, this)) {
    m_play->setAutoRepeat(false);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &Playback::playOn);
    connect(m_toStart, &QAction::triggered, this, [this] { goTo(0); });
    connect(m_back, &QAction::triggered, this, [this] { goTo(m_document.track().position - 1); });
    connect(m_play, &QAction::triggered, this, [this] { m_isPlaying ? pause() : play(); });
    connect(m_forward, &QAction::triggered, this, [this] { goTo(m_document.track().position + 1); });
    connect(m_toEnd, &QAction::triggered, this, [this] { goTo(m_document.track().length()); });

    connect(&document, &CubeDocument::turned, &queue, &TurnQueue::push);
    connect(&document, &CubeDocument::jumped, this, [this] { m_queue.jumpTo(m_document.cube()); });
    connect(&document, &CubeDocument::changed, this, [this] {
        m_wentForward = m_wentForward && m_isStepping;
        m_isStepping ? report() : pause();
    });
    connect(&queue, &TurnQueue::landed, this, [this] {
        if (m_isPlaying && m_queue.waiting() == 0) {
            m_isPlaying = m_document.track().position < m_document.track().length();
            m_rest.start();
        }
        report();
    });

    setSpeed(QSettings().value("cube/speed", speedCount / 2).toInt());
    keepTranslated(owner, [this] {
        m_toStart->setText(tr("Go to the &Start"));
        m_back->setText(tr("Step &Back"));
        m_forward->setText(tr("Step For&ward"));
        m_toEnd->setText(tr("Go to the E&nd"));
        report();
    });
}

int Playback::current() const {
    return m_document.track().position - (m_wentForward && m_queue.waiting() > 0 ? 1 : 0);
}

void Playback::setSpeed(int speed) {
    m_speed = std::clamp(speed, 0, speedCount - 1);
    m_queue.setDuration(paces[m_speed].turn);
    m_rest.setInterval(paces[m_speed].rest);
    QSettings().setValue("cube/speed", m_speed);
}

void Playback::play() {
    const Track& track = m_document.track();
    const bool startsAgain = track.position == track.length();
    if (startsAgain)
        goTo(0);
    m_isPlaying = !track.turns.empty();
    startsAgain ? m_rest.start() : playOn();
    report();
}

void Playback::pause() {
    m_isPlaying = false;
    m_rest.stop();
    report();
}

void Playback::goTo(int position) {
    pause();
    // A held key or a dragged slider must not leave the picture far behind.
    if (m_queue.waiting() > 2)
        m_queue.catchUp();
    stepTo(std::clamp(position, 0, m_document.track().length()));
}

void Playback::stepTo(int position) {
    const QScopedValueRollback stepping(m_isStepping, true);
    m_wentForward = position == m_document.track().position + 1;
    m_document.goTo(position);
}

void Playback::playOn() {
    if (m_isPlaying && m_queue.waiting() == 0)
        stepTo(m_document.track().position + 1);
}

void Playback::report() {
    const Track& track = m_document.track();
    for (QAction* action : {m_toStart, m_back})
        action->setEnabled(track.position > 0);
    for (QAction* action : {m_forward, m_toEnd})
        action->setEnabled(track.position < track.length());
    m_play->setEnabled(!track.turns.empty());
    if (const QString text = m_isPlaying ? tr("Pa&use") : tr("Pla&y"); text != m_play->text()) {
        m_play->setText(text);
        m_play->setIcon(studioIcon(m_isPlaying ? "pause" : "play"));
    }
    emit changed();
}

} // namespace cubewright
