#include "twisty/compare/batch_chart.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/controls/widget_events.h"
#include "base/translation/language.h"
#include "twisty/compare/solving_time.h"
#include "twisty/state/cube_messages.h"

#include <QGraphicsLayout>
#include <QLogValueAxis>
#include <QScatterSeries>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace cubewright {
namespace {

constexpr double shortestTime = 0.01;

} // namespace

BatchChart::BatchChart()
    : m_tallies(twisty::allAlgorithms().size()), m_times(new QLogValueAxis), m_lengths(new QValueAxis) {
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setMinimumSize(320, 170);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({2, 6, 2, 0});
    chart()->setBackgroundRoundness(6);
    chart()->legend()->setAlignment(Qt::AlignRight);
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart()->addAxis(m_times, Qt::AlignBottom);
    chart()->addAxis(m_lengths, Qt::AlignLeft);
    m_times->setLabelFormat(QStringLiteral("%g"));
    m_lengths->setLabelFormat(QStringLiteral("%d"));

    // Shapes too, for those who cannot tell the colours apart.
    constexpr std::array shapes{QScatterSeries::MarkerShapeCircle,           QScatterSeries::MarkerShapeStar,
                                QScatterSeries::MarkerShapeRectangle,        QScatterSeries::MarkerShapeTriangle,
                                QScatterSeries::MarkerShapeRotatedRectangle, QScatterSeries::MarkerShapePentagon};
    for (std::size_t index = 0; index < m_tallies.size(); ++index) {
        auto* series = m_tallies[index].series = new QScatterSeries;
        chart()->addSeries(series);
        series->attachAxis(m_times);
        series->attachAxis(m_lengths);
        series->setMarkerShape(shapes[index % shapes.size()]);
        series->setMarkerSize(10);
        series->setColor(QColor(twisty::allAlgorithms()[index]->colour));
    }
    clear();
    nowAndUpon(QEvent::PaletteChange, this, [this] { takeColours(); });
    keepTranslated(this, [this] { showTexts(); });
}

void BatchChart::clear() {
    for (Tally& tally : m_tallies) {
        tally.series->clear();
        tally.series->hide();
        tally.asked = 0;
    }
    fitAxes();
    showTexts();
}

void BatchChart::add(twisty::Algorithm algorithm, const twisty::Answer& answer) {
    Tally& tally = m_tallies[listIndexOf(algorithm)];
    ++tally.asked;
    if (answer && answer->algorithm == algorithm)
        tally.series->append(std::max(answer->milliseconds, shortestTime), static_cast<double>(answer->moves.size()));
    tally.series->show();
    fitAxes();
    showTexts();
}

void BatchChart::drawForeground(QPainter* painter, const QRectF&) {
    if (std::ranges::any_of(m_tallies, [](const Tally& tally) { return tally.asked > 0; }))
        return;
    const QString text = tr("Chart a batch to see each solver's length against its time.");
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QRectF room = chart()->plotArea().adjusted(20, 0, -20, 0);
    painter->setFont(font());
    painter->fillRect(painter->boundingRect(room, flags, text).adjusted(-8, -6, 8, 6), palette().base());
    painter->setPen(mutedColour(palette()));
    painter->drawText(room, flags, text);
}

void BatchChart::takeColours() {
    const QFont small = scaledFont(font(), 0.85);
    chart()->setBackgroundBrush(palette().base());
    chart()->setBackgroundPen(QPen(ruleColour(palette())));
    chart()->legend()->setLabelColor(palette().color(QPalette::Text));
    chart()->legend()->setFont(small);
    for (QAbstractAxis* axis : chart()->axes()) {
        axis->setLabelsColor(mutedColour(palette()));
        axis->setTitleBrush(mutedColour(palette()));
        axis->setLinePenColor(ruleColour(palette()));
        axis->setGridLineColor(mixed(palette().color(QPalette::Base), ruleColour(palette()), 0.6));
        axis->setLabelsFont(small);
        axis->setTitleFont(small);
    }
    for (const Tally& tally : m_tallies)
        tally.series->setPen(QPen(palette().color(QPalette::Base), 0.7));
}

void BatchChart::showTexts() {
    m_times->setTitleText(tr("Milliseconds"));
    //: An axis: how many turns a solution has.
    m_lengths->setTitleText(tr("Moves"));
    QStringList lines;
    for (std::size_t index = 0; index < m_tallies.size(); ++index) {
        const QString legend = legendOf(twisty::allAlgorithms()[index], m_tallies[index]);
        m_tallies[index].series->setName(legend.toHtmlEscaped());
        if (m_tallies[index].asked > 0)
            lines << legend;
    }
    chart()->legend()->setVisible(!lines.isEmpty());
    setAccessibleName(tr("Length against time"));
    setAccessibleDescription(lines.join(u'\n'));
    viewport()->update();
}

void BatchChart::fitAxes() {
    QList<QPointF> points;
    for (const Tally& tally : m_tallies)
        points += tally.series->points();
    if (points.isEmpty())
        points = {{0.2, 0}, {2000, 110}};
    // A little room, so that no point is cut by the edge.
    const auto [quickest, slowest] = std::ranges::minmax(points, {}, &QPointF::x);
    m_times->setRange(std::pow(10, std::floor(std::log10(quickest.x() / 1.2))),
                      std::pow(10, std::ceil(std::log10(slowest.x() * 1.2))));
    constexpr int intervals = 4;
    const double longest = std::ranges::max(points, {}, &QPointF::y).y() + 1;
    const double roundTo = longest > 40 ? 10 : 2;
    m_lengths->setRange(0, std::ceil(longest * 1.05 / intervals / roundTo) * roundTo * intervals);
    m_lengths->setTickCount(intervals + 1);
}

QString BatchChart::legendOf(twisty::Algorithm algorithm, const Tally& tally) {
    const int solved = tally.series->count();
    //: A solver, and how many cubes of a batch it solved
    QString name = solved == tally.asked ? nameOf(algorithm)
                                         : tr("%1 (%2 of %3)").arg(nameOf(algorithm)).arg(solved).arg(tally.asked);
    if (solved == 0)
        return name;
    QPointF mean;
    for (const QPointF point : tally.series->points())
        mean += point / solved;
    //: A solver, and the mean length and time of its solutions
    return tr("%1: %2 moves, %3").arg(name, figure(mean.y(), 1), solvingTime(mean.x()));
}

} // namespace cubewright
