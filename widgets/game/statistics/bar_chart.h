#pragma once

#include "game/statistics/value_scale.h"

#include <QChartView>

namespace cubewright {

/// Bars or boxes that can be pointed at and chosen: a click anywhere in a bar's column, or the arrow keys and Return.
/// If there are too many to read, it shows a stretch of them. Qt Charts draws the series and the grid. The labels are
/// drawn here, because it would read them as HTML, and drop or merge those that are long or alike.
class BarChart : public QChartView {
    Q_OBJECT

public:
    BarChart();

    void setContent(ChartContent content);
    const ChartContent& content() const { return m_content; }
    int firstShown() const { return m_first; }
    int countShown() const { return m_count; }
    void scrollTo(int first);
    /// In the viewport, for a bar that is shown.
    QRectF columnOf(int bar) const;
    /// At which it shows every bar.
    int fullWidth() const;

signals:
    /// -1 for none.
    void pointedAt(int bar);
    void chosen(int bar);
    void stretchChanged();

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int barCount() const { return static_cast<int>(m_content.bars.size()); }
    int barAt(QPointF point) const;
    int narrowestColumn() const;
    QMargins marginsForLabels() const;
    double heightOf(double value) const;
    void pointAt(int bar);
    void choose(int bar);
    void fitPlot();
    void rebuild();
    void drawLabels(QPainter& painter) const;
    void drawLimit(QPainter& painter) const;

    ChartContent m_content;
    ValueScale m_scale;
    QRectF m_plot;
    int m_first = 0;
    int m_count = 0;
    int m_current = -1;
};

} // namespace cubewright
