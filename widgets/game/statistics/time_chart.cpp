#include "game/statistics/time_chart.h"

#include "base/controls/look.h"
#include "base/translation/language.h"
#include "game/playtests/playtest_messages.h"
#include "game/rules/game_messages.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace cubewright {
namespace {

constexpr double radius = 4;
constexpr int labelGap = 6;

/// In steps that are round on a clock.
ValueScale timeScale(double mostSeconds) {
    constexpr int mostSteps = 5;
    constexpr std::array steps{5.0, 10.0, 15.0, 30.0};
    const auto* round = std::ranges::lower_bound(steps, mostSeconds / mostSteps);
    const double step = round != steps.end() ? *round : 60 * roundNumberFrom(std::ceil(mostSeconds / mostSteps / 60));
    ValueScale scale{{0, step}};
    while (scale.ticks.back() < mostSeconds)
        scale.ticks.push_back(scale.ticks.back() + step);
    return scale;
}

QString timeLabel(double seconds) {
    return clockText(Millis(std::llround(1000 * seconds)));
}

QPen clockPen(const QPalette& palette) {
    return {palette.text(), 1, Qt::DashLine};
}

/// Told apart by shape, and not by colour alone.
void drawMark(QPainter& painter, QPointF centre, bool atTable, const QColor& colour) {
    painter.setPen(QPen(colour, 1.6));
    painter.setBrush(atTable ? QBrush(colour) : QBrush());
    if (atTable)
        painter.drawRect(QRectF(centre - QPointF(radius - 1, radius - 1), centre + QPointF(radius - 1, radius - 1)));
    else
        painter.drawEllipse(centre, radius, radius);
}

} // namespace

TimeChart::TimeChart() {
    setMouseTracking(true);
    setMinimumSize(160, 110);
}

void TimeChart::present(std::vector<TimePoint> points, std::optional<int> clock, const QString& whenEmpty) {
    m_points = std::move(points);
    m_clock = clock;
    m_whenEmpty = whenEmpty;
    std::ranges::stable_sort(m_points, {},
                             [](const TimePoint& point) { return std::pair(point.effort, point.seconds); });
    if (!m_points.empty()) {
        const double slowest = std::ranges::max_element(m_points, {}, &TimePoint::seconds)->seconds;
        // A clock far above all times would flatten them, and is left off.
        if (m_clock > 5 * slowest)
            m_clock.reset();
        m_times = timeScale(1.05 * std::max<double>(slowest, m_clock.value_or(0)));
        m_efforts = evenScale(0.97 * m_points.front().effort, 1.03 * m_points.back().effort, 0.1);
    }
    setFocusPolicy(m_points.empty() ? Qt::NoFocus : Qt::StrongFocus);
    pointAt(-1);
    update();
}

QRectF TimeChart::plot() const {
    const QFontMetrics metrics(scaledFont(font(), 0.85));
    const int left = metrics.horizontalAdvance(timeLabel(m_times.ticks.back())) + labelGap + 2;
    return rect().adjusted(left, metrics.height() / 2 + 2, -3 * labelGap, -2 * metrics.height() - labelGap);
}

QPointF TimeChart::placeOf(const TimePoint& point) const {
    const QRectF room = plot();
    return {room.x() + m_efforts.shareOf(point.effort) * room.width(),
            room.bottom() - m_times.shareOf(point.seconds) * room.height()};
}

int TimeChart::pointNear(QPointF place) const {
    const auto distance = [&](const TimePoint& point) { return QLineF(placeOf(point), place).length(); };
    const auto nearest = std::ranges::min_element(m_points, {}, distance);
    return nearest == m_points.end() || distance(*nearest) > 4 * radius ? -1
                                                                        : static_cast<int>(nearest - m_points.begin());
}

void TimeChart::pointAt(int point) {
    if (std::exchange(m_current, point) != point)
        update();
    const QString figures = point < 0 ? QString() : m_points[point].figures;
    setCursor(point < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setAccessibleDescription(figures);
    emit pointedAt(figures);
}

bool TimeChart::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
        pointAt(pointNear(static_cast<QMouseEvent*>(event)->position()));
        return true;
    case QEvent::MouseButtonRelease:
        if (m_current >= 0 && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
            emit chosen(m_points[m_current].card);
        return true;
    case QEvent::FocusIn:
        pointAt(m_points.empty() ? -1 : std::max(m_current, 0));
        break;
    case QEvent::Leave:
    case QEvent::FocusOut:
        pointAt(hasFocus() ? m_current : -1);
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void TimeChart::keyPressEvent(QKeyEvent* event) {
    const int count = static_cast<int>(m_points.size());
    const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Home, -count}, {Qt::Key_End, count}};
    const bool confirms =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (const auto step = steps.find(event->key()); step != steps.end() && count > 0)
        pointAt(std::clamp(m_current + step->second, 0, count - 1));
    else if (confirms && m_current >= 0)
        emit chosen(m_points[m_current].card);
    else
        event->ignore();
}

void TimeChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LayoutDirectionAuto); // A chart does not mirror.
    painter.setPen(mutedColour(palette()));
    if (m_points.empty()) {
        painter.drawText(rect().adjusted(60, 0, -60, -20), Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
        return;
    }
    painter.setFont(scaledFont(font(), 0.85));
    drawAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    drawKey(painter);
    for (const TimePoint& point : m_points)
        drawMark(painter, placeOf(point), point.atTable,
                 point.isOdd ? standingColour(Standing::Bad, palette()) : palette().color(QPalette::Highlight));
    if (m_current >= 0) {
        painter.setPen(QPen(palette().text(), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(placeOf(m_points[m_current]), 2 * radius + 1, 2 * radius + 1);
    }
}

void TimeChart::drawAxes(QPainter& painter) const {
    const QRectF room = plot();
    const int line = painter.fontMetrics().height();
    const auto heightOf = [&](double seconds) { return placeOf({.seconds = seconds}).y(); };
    for (const double tick : m_times.ticks) {
        painter.setPen(ruleColour(palette()));
        painter.drawLine(QLineF(room.left(), heightOf(tick), room.right(), heightOf(tick)));
        painter.setPen(mutedColour(palette()));
        painter.drawText(QRectF(0, heightOf(tick) - line, room.x() - labelGap, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, timeLabel(tick));
    }
    for (const double tick : m_efforts.ticks) {
        const QRectF label(placeOf({.effort = tick}).x() - 60, room.bottom() + labelGap / 2.0, 120, line);
        painter.drawText(label, Qt::AlignCenter, figure(tick));
    }
    painter.drawText(QRectF(room.x(), height() - line, room.width(), line), Qt::AlignRight, tr("Effort"));
    if (m_clock) {
        const double y = heightOf(*m_clock);
        painter.setPen(clockPen(palette()));
        painter.drawLine(QLineF(room.left(), y, room.right(), y));
    }
}

void TimeChart::drawKey(QPainter& painter) const {
    const QFontMetrics metrics = painter.fontMetrics();
    QPointF place(plot().x() + radius, height() - metrics.height() / 2.0);
    const auto name = [&](const QString& text) {
        painter.setPen(mutedColour(palette()));
        painter.drawText(QPointF(place.x() + radius + labelGap, height() - metrics.descent()), text);
        place.rx() += metrics.horizontalAdvance(text) + 5 * labelGap;
    };
    for (const AttemptSource source : {AttemptSource::Screen, AttemptSource::Table}) {
        drawMark(painter, place, source == AttemptSource::Table, palette().color(QPalette::Highlight));
        name(nameOf(source));
    }
    if (std::ranges::any_of(m_points, &TimePoint::isOdd)) {
        drawMark(painter, place, true, standingColour(Standing::Bad, palette()));
        name(tr("Far off the tier"));
    }
    if (m_clock) {
        const QPointF start = place - QPointF(radius, 0);
        place.rx() += 2 * labelGap;
        painter.setPen(clockPen(palette()));
        painter.drawLine(start, place + QPointF(radius, 0));
        name(tr("The tier's clock"));
    }
}

} // namespace cubewright
