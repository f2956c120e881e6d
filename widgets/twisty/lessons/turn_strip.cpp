#include "twisty/lessons/turn_strip.h"

#include "base/controls/direction.h"
#include "base/controls/look.h"

#include <QPainter>

#include <algorithm>
#include <span>

namespace cubewright {
namespace {

constexpr int gap = 4;
/// Algorithms are learnt in groups of four turns.
constexpr int group = 4;

} // namespace

QString notationOf(twisty::Turn turn) {
    return QString::fromStdString(twisty::format(turn));
}

TurnStrip::TurnStrip() {
    setFont(scaledFont(font(), 1.15, QFont::DemiBold));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void TurnStrip::setTurns(const twisty::Turns& turns, std::size_t done, bool concealed) {
    m_turns = turns;
    m_done = done;
    m_concealed = concealed;
    setAccessibleName(QString::fromStdString(twisty::format(std::span(turns).first(concealed ? done : turns.size()))));
    updateGeometry();
    update();
}

QSize TurnStrip::tileSize() const {
    return {fontMetrics().horizontalAdvance(QStringLiteral("M2")) + 6, fontMetrics().height() + 12};
}

int TurnStrip::columnsIn(int width) const {
    return std::max(1, (width + gap) / (tileSize().width() + gap) / group) * group;
}

int TurnStrip::heightForWidth(int width) const {
    const int rows = ((static_cast<int>(m_turns.size()) - 1) / columnsIn(width)) + 1;
    return (rows * (tileSize().height() + gap)) - gap;
}

QSize TurnStrip::sizeHint() const {
    const int width = 2 * group * (tileSize().width() + gap);
    return {width, heightForWidth(width)};
}

void TurnStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int columns = columnsIn(width());
    const double pitch = static_cast<double>(width() + gap) / columns;
    const int tileHeight = tileSize().height();
    const QColor base = palette().color(QPalette::Base);
    const QColor text = palette().color(QPalette::Text);
    for (std::size_t index = 0; index < m_turns.size(); ++index) {
        const int row = static_cast<int>(index) / columns;
        const QRectF tile((static_cast<int>(index) % columns) * pitch, row * (tileHeight + gap), pitch - gap,
                          tileHeight);
        const bool isDone = index < m_done;
        const bool isNext = index == m_done;
        const QColor good = standingColour(Standing::Good, palette());
        painter.setPen(Qt::NoPen);
        painter.setBrush(isNext   ? palette().color(QPalette::Active, QPalette::Highlight)
                         : isDone ? mixed(base, good, 0.12)
                                  : mixed(base, text, 0.08));
        painter.drawRoundedRect(tile, 6, 6);
        painter.setPen(isNext ? palette().color(QPalette::Active, QPalette::HighlightedText) : isDone ? good : text);
        painter.drawText(tile, Qt::AlignCenter,
                         m_concealed && !isDone ? QStringLiteral("?") : leftToRight(notationOf(m_turns[index])));
    }
}

} // namespace cubewright
