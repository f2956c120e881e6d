#include "game/statistics/chart_panel.h"

#include "base/controls/icons.h"
#include "game/statistics/bar_chart.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollBar>

namespace cubewright {

ChartPanel::ChartPanel(const QString& objectName)
    : FramedPanel(objectName), m_save(new QAction(studioIcon("picture"), {}, this)), m_chart(new BarChart),
      m_scroll(new QScrollBar(Qt::Horizontal)) {
    m_chart->setObjectName(objectName + QStringLiteral("Chart"));
    m_save->setObjectName(objectName + QStringLiteral("Save"));
    m_chart->setContextMenuPolicy(Qt::NoContextMenu);
    m_scroll->setLayoutDirection(Qt::LeftToRight);
    addCommand(m_save);
    body().addWidget(m_chart, 1);
    body().addWidget(m_scroll);

    connect(m_chart, &BarChart::pointedAt, this, &ChartPanel::tellFigures);
    connect(m_chart, &BarChart::stretchChanged, this, &ChartPanel::showStretch);
    connect(m_scroll, &QScrollBar::valueChanged, m_chart, &BarChart::scrollTo);
}

void ChartPanel::setContent(ChartContent content) {
    setTitle(content.title);
    m_save->setText(tr("Save “%1” as a Picture…").arg(content.title));
    m_save->setVisible(true);
    m_save->setEnabled(!content.bars.empty());
    m_scroll->setAccessibleName(tr("Scroll “%1”").arg(content.title));
    m_chart->setContent(std::move(content));
}

void ChartPanel::tellFigures(int bar) {
    setLine(bar >= 0 ? m_chart->content().bars[bar].figures : m_chart->content().explanation, bar >= 0);
}

void ChartPanel::showStretch() {
    const int hidden = static_cast<int>(m_chart->content().bars.size()) - m_chart->countShown();
    const QSignalBlocker quiet(m_scroll);
    m_scroll->setRange(0, hidden);
    m_scroll->setPageStep(m_chart->countShown());
    m_scroll->setValue(m_chart->firstShown());
    m_scroll->setVisible(hidden > 0);
}

} // namespace cubewright
