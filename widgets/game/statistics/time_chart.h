#pragma once

#include "game/statistics/value_scale.h"

#include <QWidget>

namespace cubewright {

struct TimePoint {
    double effort = 0;
    double seconds = 0;
    bool atTable = false;
    bool isOdd = false;
    std::size_t card = 0;
    QString figures; ///< all that it stands for, in a sentence
};

/// People's times against the effort of their tasks. A point is chosen by a click, or by the arrow keys and Return.
class TimeChart : public QWidget {
    Q_OBJECT

public:
    TimeChart();

    void present(std::vector<TimePoint> points, std::optional<int> clock, const QString& whenEmpty);
    /// By rising effort.
    const std::vector<TimePoint>& points() const { return m_points; }
    QPointF placeOf(const TimePoint& point) const;

signals:
    /// Empty for no point.
    void pointedAt(const QString& figures);
    void chosen(std::size_t card);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    int pointNear(QPointF place) const;
    void pointAt(int point);
    void drawAxes(QPainter& painter) const;
    void drawKey(QPainter& painter) const;

    std::vector<TimePoint> m_points;
    std::optional<int> m_clock;
    QString m_whenEmpty;
    ValueScale m_efforts;
    ValueScale m_times;
    int m_current = -1;
};

} // namespace cubewright
