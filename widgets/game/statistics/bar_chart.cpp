#include "game/statistics/bar_chart.h"

#include "base/controls/look.h"
#include "base/translation/language.h"
#include "game/statistics/bar_series.h"

#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QToolTip>

namespace cubewright {
namespace {

constexpr int pictureHeight = 30;
constexpr int gap = 6;

QFont labelFont(const QWidget& chart) {
    return scaledFont(chart.font(), 0.85);
}

} // namespace

BarChart::BarChart() {
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setInteractive(false);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(160, 110);
    viewport()->setMouseTracking(true);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
}

void BarChart::setContent(ChartContent content) {
    m_content = std::move(content);
    m_scale = scaleFor(m_content);
    setAccessibleName(m_content.title);
    fitPlot();
    rebuild();
    pointAt(hasFocus() ? std::min(m_current, barCount() - 1) : -1);
}

void BarChart::scrollTo(int first) {
    first = std::clamp(first, 0, barCount() - m_count);
    if (std::exchange(m_first, first) != first)
        rebuild();
}

QRectF BarChart::columnOf(int bar) const {
    const double width = m_plot.width() / m_count;
    return {m_plot.x() + (bar - m_first) * width, m_plot.y(), width, viewport()->height() - m_plot.y()};
}

int BarChart::fullWidth() const {
    const QMargins margins = marginsForLabels();
    return barCount() * narrowestColumn() + margins.left() + margins.right();
}

void BarChart::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, palette().base());
    if (m_current < m_first || m_current >= m_first + m_count)
        return;
    const QColor highlight = palette().color(QPalette::Highlight);
    painter->setPen(hasFocus() ? QPen(highlight) : QPen(Qt::NoPen));
    painter->setBrush(mixed(palette().color(QPalette::Base), highlight, 0.13));
    painter->drawRoundedRect(columnOf(m_current).adjusted(0.5, -gap + 0.5, -0.5, -0.5), 4, 4);
}

void BarChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    painter->setLayoutDirection(Qt::LayoutDirectionAuto); // A chart does not mirror.
    painter->setPen(mutedColour(palette()));
    if (m_content.bars.empty()) {
        painter->setFont(font());
        painter->drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                          m_content.whenEmpty);
        return;
    }
    painter->setFont(labelFont(*this));
    for (const double tick : m_scale.ticks)
        painter->drawText(QRectF(0, heightOf(tick) - 20, m_plot.x() - gap, 40), Qt::AlignRight | Qt::AlignVCenter,
                          figure(tick));
    drawLabels(*painter);
    drawLimit(*painter);
}

bool BarChart::event(QEvent* event) {
    const bool handled = QChartView::event(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        fitPlot();
        rebuild();
    } else if (event->type() == QEvent::FocusIn && m_current < 0 && m_count > 0) {
        pointAt(m_first);
    } else if (event->type() == QEvent::FocusOut) {
        pointAt(-1);
    }
    return handled;
}

bool BarChart::viewportEvent(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove:
        pointAt(barAt(static_cast<QMouseEvent*>(event)->position()));
        return true;
    case QEvent::Leave:
        pointAt(hasFocus() ? m_current : -1);
        return true;
    case QEvent::MouseButtonPress:
        return true;
    case QEvent::MouseButtonRelease:
        if (const auto* mouse = static_cast<QMouseEvent*>(event); mouse->button() == Qt::LeftButton)
            choose(barAt(mouse->position()));
        return true;
    case QEvent::Wheel: {
        const QPoint turn = static_cast<QWheelEvent*>(event)->angleDelta();
        scrollTo(m_first - (turn.x() + turn.y()) / 40);
        return true;
    }
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const int bar = barAt(help->pos()); bar >= 0) {
            const QString line = fontMetrics().elidedText(m_content.bars[bar].figures, Qt::ElideMiddle, 700);
            QToolTip::showText(help->globalPos(), QStringLiteral("<nobr>%1</nobr>").arg(line.toHtmlEscaped()),
                               viewport(), columnOf(bar).toRect());
        }
        return true;
    }
    default:
        return QChartView::viewportEvent(event);
    }
}

void BarChart::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    fitPlot();
    rebuild();
}

void BarChart::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> steps{{Qt::Key_Left, -1},          {Qt::Key_Right, 1},          {Qt::Key_PageUp, -m_count},
                                   {Qt::Key_PageDown, m_count}, {Qt::Key_Home, -barCount()}, {Qt::Key_End, barCount()}};
    if (const auto step = steps.find(event->key()); step != steps.end() && m_count > 0) {
        const int bar = std::clamp(m_current + step->second, 0, barCount() - 1);
        scrollTo(std::clamp(m_first, bar - m_count + 1, bar));
        pointAt(bar);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        choose(m_current);
    } else {
        event->ignore();
    }
}

int BarChart::barAt(QPointF point) const {
    if (m_count == 0 || point.x() < m_plot.left() || point.x() >= m_plot.right() || !rect().contains(point.toPoint()))
        return -1;
    return m_first + static_cast<int>((point.x() - m_plot.x()) / m_plot.width() * m_count);
}

int BarChart::narrowestColumn() const {
    if (m_content.kind == ChartContent::Kind::Boxes)
        return 44;
    return m_content.paintPicture ? 28 : 8;
}

QMargins BarChart::marginsForLabels() const {
    const QFontMetrics metrics(labelFont(*this));
    int widest = 0;
    for (const double tick : m_scale.ticks)
        widest = std::max(widest, metrics.horizontalAdvance(figure(tick)));
    return {widest + gap + 2, metrics.height() / 2 + 2, gap,
            metrics.height() + gap + (m_content.paintPicture ? pictureHeight : 0)};
}

double BarChart::heightOf(double value) const {
    return m_plot.bottom() - m_scale.shareOf(value) * m_plot.height();
}

void BarChart::pointAt(int bar) {
    const bool isNew = std::exchange(m_current, bar) != bar;
    viewport()->setCursor(bar >= 0 && !m_content.bars[bar].cards.empty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(bar >= 0 ? m_content.bars[bar].figures : m_content.explanation);
    if (isNew)
        viewport()->update();
    emit pointedAt(bar);
}

void BarChart::choose(int bar) {
    if (bar >= 0 && !m_content.bars[bar].cards.empty())
        emit chosen(bar);
}

void BarChart::fitPlot() {
    m_plot = viewport()->rect().marginsRemoved(marginsForLabels());
    m_count = std::min(barCount(), std::max(static_cast<int>(m_plot.width()) / narrowestColumn(), 1));
    m_first = std::min(m_first, barCount() - m_count);
}

void BarChart::rebuild() {
    plotBars(*chart(), std::span(m_content.bars).subspan(m_first, m_count), m_scale, m_plot.width(), palette());
    chart()->setPlotArea(m_plot);
    viewport()->update();
    emit stretchChanged();
}

void BarChart::drawLabels(QPainter& painter) const {
    const QFontMetrics metrics = painter.fontMetrics();
    // Names are shortened. Numbers would lose their sense, so some of them are left out instead.
    const bool areNames = m_content.paintPicture || m_content.kind == ChartContent::Kind::Boxes;
    double freeFrom = 0;
    for (int bar = m_first; bar < m_first + m_count; ++bar) {
        QRectF room = columnOf(bar);
        room.setTop(m_plot.bottom() + gap / 2.0);
        if (m_content.paintPicture) {
            m_content.paintPicture(painter, bar, {room.x() + 1, room.y(), room.width() - 2, pictureHeight});
            room.setTop(room.top() + pictureHeight);
        }
        QString label = m_content.bars[bar].label;
        if (areNames) {
            label = metrics.elidedText(label, Qt::ElideRight, static_cast<int>(room.width()) - 3);
        } else {
            const double width = metrics.horizontalAdvance(label) + 1;
            room = {std::max(room.center().x() - width / 2, 0.0), room.y(), width, room.height()};
            if (room.left() < freeFrom || room.right() > viewport()->width())
                continue;
            freeFrom = room.right() + gap;
        }
        painter.drawText(room, Qt::AlignHCenter, label);
    }
}

void BarChart::drawLimit(QPainter& painter) const {
    if (!m_content.limit)
        return;
    const bool isOnScale = *m_content.limit <= m_scale.ticks.back();
    const double y = isOnScale ? heightOf(*m_content.limit) : m_plot.top();
    painter.setPen(QPen(palette().color(QPalette::Text), 1.2, Qt::DashLine));
    if (isOnScale)
        painter.drawLine(QLineF(m_plot.left(), y, m_plot.right(), y));
    QRectF label({}, painter.fontMetrics().size(0, m_content.limitLabel) + QSize(gap, 0));
    label.moveBottomRight({m_plot.right(), std::max(y - 2, label.height())});
    painter.fillRect(label, palette().base());
    painter.drawText(label, Qt::AlignCenter, m_content.limitLabel);
}

} // namespace cubewright
