#pragma once

#include "game/statistics/framed_panel.h"

class QScrollBar;

namespace cubewright {

class BarChart;
struct ChartContent;

/// A chart under its title, with a line that tells the figures of the bar that is pointed at.
class ChartPanel : public FramedPanel {
    Q_OBJECT

public:
    /// The chart is called `<objectName>Chart`, the line `<objectName>Figures` and the action `<objectName>Save`.
    explicit ChartPanel(const QString& objectName);

    void setContent(ChartContent content);
    BarChart& chart() const { return *m_chart; }
    QAction* saveAction() const { return m_save; }

private:
    void tellFigures(int bar);
    void showStretch();

    QAction* m_save;
    BarChart* m_chart;
    QScrollBar* m_scroll;
};

} // namespace cubewright
