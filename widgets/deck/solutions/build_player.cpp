#include "deck/solutions/build_player.h"

#include "base/controls/icons.h"
#include "base/controls/look.h"
#include "base/controls/stepper.h"
#include "base/controls/translated.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLocale>
#include <QSlider>
#include <QToolButton>

namespace cubewright {
namespace {

constexpr int millisecondsPerTick = 110;
constexpr int dropCubes = 2;
constexpr int restTicks = 4;

} // namespace

BuildPlayer::BuildPlayer(QWidget* parent)
    : QWidget(parent), m_play(new QAction(this)), m_steps(new Stepper), m_placed(new QSlider(Qt::Horizontal)) {
    setLayoutDirection(Qt::LeftToRight); // As a media player in every language.
    m_play->setObjectName("playBuild");
    m_play->setCheckable(true);
    m_play->setShortcut(Qt::CTRL | Qt::Key_B);
    m_steps->setObjectName("pieces");
    m_steps->back()->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Left);
    m_steps->forward()->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Right);
    m_placed->setObjectName("placedPieces");
    m_placed->setPageStep(1);
    m_clock.setInterval(millisecondsPerTick);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_steps);
    row->addWidget(buttonFor(m_play));
    row->addWidget(m_placed, 1);

    connect(m_play, &QAction::toggled, this, &BuildPlayer::setPlaying);
    connect(&m_clock, &QTimer::timeout, this, &BuildPlayer::advance);
    connect(m_steps, &Stepper::stepped, m_placed, &QSlider::setValue);
    connect(m_placed, &QSlider::valueChanged, this, [this] {
        pause();
        showPosition();
        emit moved();
    });
    keepTranslated(this, [this] {
        m_steps->back()->setText(tr("Take a Piece Back"));
        m_steps->forward()->setText(tr("Place the Next Piece"));
        nameControl(m_placed, tr("Step through the build order"));
        showPosition();
    });
    load(0);
}

void BuildPlayer::load(int pieces) {
    const QSignalBlocker quiet(this);
    pause();
    m_placed->setRange(0, pieces);
    m_placed->setValue(pieces);
    m_placed->setEnabled(pieces > 0);
    m_play->setEnabled(pieces > 0);
    showPosition();
}

int BuildPlayer::placed() const {
    return m_placed->value();
}

void BuildPlayer::pause() {
    m_play->setChecked(false);
}

QList<QAction*> BuildPlayer::navigation() const {
    return {m_play, m_steps->back(), m_steps->forward()};
}

void BuildPlayer::setPlaying(bool playing) {
    const QSignalBlocker notByTheUser(m_placed);
    if (playing && placed() == m_placed->maximum())
        m_placed->setValue(0);
    m_lift = playing ? 1 - restTicks : 0;
    if (playing)
        m_clock.start();
    else
        m_clock.stop();
    showPosition();
    emit moved();
}

void BuildPlayer::advance() {
    if (--m_lift <= 0 && placed() == m_placed->maximum())
        return pause();
    if (m_lift < -restTicks) {
        const QSignalBlocker notByTheUser(m_placed);
        m_placed->setValue(placed() + 1);
        m_lift = dropCubes;
        showPosition();
    }
    if (m_lift >= 0)
        emit moved();
}

void BuildPlayer::showPosition() {
    const int pieces = m_placed->maximum();
    m_steps->setPosition(placed(), pieces,
                         pieces == 0 ? QString()
                                     : tr("%1 of %Ln piece(s)", nullptr, pieces).arg(locale().toString(placed())));
    m_play->setIcon(studioIcon(m_play->isChecked() ? "pause" : "play"));
    m_play->setText(m_play->isChecked() ? tr("Pause the Build Order") : tr("Play the Build Order"));
}

} // namespace cubewright
