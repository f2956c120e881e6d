#include "statistics/chart_panel.h"

#include "controls/icons.h"
#include "controls/look.h"
#include "statistics/bar_chart.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace cubewright {
namespace {

/// Cuts a long name short in the middle, where it leaves the figures after it whole.
class ElidedLabel : public QLabel {
public:
    ElidedLabel() {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFont(scaledFont(font(), 0.9));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(isEnabled() ? palette().color(QPalette::Text) : mutedColour(QPalette()));
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
    }
};

} // namespace

ChartPanel::ChartPanel(const QString& objectName)
    : m_title(plainLabel()), m_save(new QAction(studioIcon("picture"), {}, this)), m_figures(new ElidedLabel),
      m_chart(new BarChart), m_scroll(new QScrollBar(Qt::Horizontal)) {
    setObjectName(objectName);
    m_chart->setObjectName(objectName + QStringLiteral("Chart"));
    m_figures->setObjectName(objectName + QStringLiteral("Figures"));
    m_save->setObjectName(objectName + QStringLiteral("Save"));
    m_title->setFont(scaledFont(font(), 1.1, QFont::DemiBold));
    addAction(m_save);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_chart->setContextMenuPolicy(Qt::NoContextMenu);

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(buttonFor(m_save));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 10, 8);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_figures);
    layout->addSpacing(6);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_scroll);

    connect(m_chart, &BarChart::pointedAt, this, &ChartPanel::tellFigures);
    connect(m_chart, &BarChart::stretchChanged, this, &ChartPanel::showStretch);
    connect(m_scroll, &QScrollBar::valueChanged, m_chart, &BarChart::scrollTo);
}

void ChartPanel::setContent(ChartContent content) {
    m_title->setText(content.title);
    m_save->setText(tr("Save “%1” as a Picture…").arg(content.title));
    m_save->setVisible(true);
    m_save->setEnabled(!content.bars.empty());
    m_scroll->setAccessibleName(tr("Scroll “%1”").arg(content.title));
    m_chart->setContent(std::move(content));
}

void ChartPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(ruleColour(palette()));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

void ChartPanel::tellFigures(int bar) {
    m_figures->setText(bar >= 0 ? m_chart->content().bars[bar].figures : m_chart->content().explanation);
    m_figures->setEnabled(bar >= 0);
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
