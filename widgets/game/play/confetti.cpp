#include "game/play/confetti.h"

#include "base/controls/widget_events.h"
#include "base/support/random.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace cubewright {

Confetti::Confetti(QWidget* over) : QWidget(over) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_flight.setStartValue(0.0);
    m_flight.setEndValue(1.0);
    m_flight.setDuration(2000);
    connect(&m_flight, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_flight, &QVariantAnimation::finished, this, &QWidget::hide);
    nowAndUpon(QEvent::Resize, over, [this, over] { setGeometry(over->rect()); });
}

void Confetti::burst() {
    raise();
    show();
    m_flight.stop();
    m_flight.start();
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::array<QRgb, 5> colours{0xe5483f, 0xf5bd1f, 0x35a860, 0x3b82e0, 0x9b59d0};
    const double time = m_flight.currentValue().toDouble();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, 4 * (1 - time)));
    // The same numbers in every frame give each scrap its own path.
    Random random(1);
    for (int scrap = 0; scrap < 40 + width() / 10; ++scrap) {
        const double sideways = random.fraction() - 0.5;
        const double upwards = 0.15 + 0.5 * random.fraction();
        const double spin = 900 * (random.fraction() - 0.5);
        const double thrown = 1 - std::exp(-7 * time);
        painter.resetTransform();
        painter.translate(width() * (0.5 + sideways * thrown), height() * (0.6 - upwards * thrown + 0.7 * time * time));
        painter.rotate(spin * time);
        painter.scale(1, std::cos(spin * time / 30));
        painter.fillRect(QRectF(-4, -4, 8, 8), QColor(colours[scrap % colours.size()]));
    }
}

} // namespace cubewright
