#include "twisty/compare/stage_bar.h"

#include <QPainter>

#include <algorithm>

namespace cubewright {

StageBar::StageBar(const QColor& colour) : m_colour(colour) {
    setMinimumSize(40, 12);
}

void StageBar::setStages(std::vector<std::size_t> lengths) {
    m_lengths = std::move(lengths);
    update();
}

void StageBar::scaleTo(std::size_t moves) {
    m_scale = std::max<std::size_t>(moves, 1);
    update();
}

void StageBar::paintEvent(QPaintEvent*) {
    constexpr double thickness = 10;
    constexpr double gap = 2;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_colour);
    double left = 0;
    for (const std::size_t length : m_lengths) {
        const double across = width() * static_cast<double>(length) / static_cast<double>(m_scale);
        painter.drawRoundedRect(QRectF(left, (height() - thickness) / 2, std::max(across - gap, 1.0), thickness), 2, 2);
        left += across;
    }
}

} // namespace cubewright
