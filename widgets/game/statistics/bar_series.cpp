#include "game/statistics/bar_series.h"

#include "base/controls/look.h"

#include <QBarSet>
#include <QBoxPlotSeries>
#include <QChart>
#include <QStackedBarSeries>
#include <QValueAxis>

namespace cubewright {
namespace {

constexpr double widestBar = 56;
/// Of the plot's height, so that one task among thousands still shows.
constexpr double lowestBar = 0.012;

/// An outline that keeps a black bar apart from a dark ground, and a white one from a light ground.
QPen outlineFor(const QColor& colour, const QPalette& palette, double share) {
    return {mixed(colour, palette.color(QPalette::Text), share), 1.0};
}

QAbstractSeries* barSeries(std::span<const ChartBar> bars, const ValueScale& scale, double share,
                           const QPalette& palette) {
    // A set has one colour. Stacking a set for each colour, empty where it has no bar, colours bars one by one.
    std::map<QRgb, QList<qreal>> heights;
    for (qsizetype number = 0; const ChartBar& bar : bars) {
        QList<qreal>& ofColour = heights[bar.colour.rgb()];
        ofColour.resize(++number);
        ofColour.back() = bar.value > 0 ? std::max(scale.shareOf(bar.value), lowestBar) : 0;
    }
    QList<QBarSet*> sets;
    for (const auto& [colour, values] : heights) {
        auto* set = new QBarSet({});
        set->append(values);
        set->setBrush(QColor(colour));
        set->setPen(outlineFor(QColor(colour), palette, 0.3));
        sets.append(set);
    }
    auto* series = new QStackedBarSeries;
    series->setBarWidth(share);
    series->append(sets);
    return series;
}

QAbstractSeries* boxSeries(std::span<const ChartBar> bars, const ValueScale& scale, double share,
                           const QPalette& palette) {
    auto* series = new QBoxPlotSeries;
    series->setBoxWidth(share);
    for (const ChartBar& bar : bars) {
        auto* box = new QBoxSet;
        for (const double value : *bar.box)
            box->append(scale.shareOf(value));
        box->setBrush(mixed(bar.colour, palette.color(QPalette::Base), 0.45));
        box->setPen(QPen(outlineFor(bar.colour, palette, 0.3).color(), 1.6));
        series->append(box);
    }
    return series;
}

} // namespace

void plotBars(QChart& chart, std::span<const ChartBar> bars, const ValueScale& scale, double width,
              const QPalette& palette) {
    chart.removeAllSeries();
    // The axes stay, since the lines of a removed one linger until the event loop runs again.
    if (chart.axes().isEmpty()) {
        chart.addAxis(new QValueAxis, Qt::AlignBottom);
        chart.addAxis(new QValueAxis, Qt::AlignLeft);
    }
    QAbstractAxis* across = chart.axes(Qt::Horizontal).constFirst();
    auto* up = static_cast<QValueAxis*>(chart.axes(Qt::Vertical).constFirst());
    across->hide();
    up->setVisible(!bars.empty());
    if (bars.empty())
        return;
    const auto count = static_cast<double>(bars.size());
    const double share = std::min(0.74, widestBar * count / width);
    QAbstractSeries* series =
        bars.front().box ? boxSeries(bars, scale, share, palette) : barSeries(bars, scale, share, palette);
    chart.addSeries(series);
    series->attachAxis(across);
    series->attachAxis(up);
    across->setRange(-0.5, count - 0.5);
    up->setRange(0, 1);
    up->setTickCount(static_cast<int>(scale.ticks.size()));
    up->setLabelsVisible(false);
    up->setLineVisible(false);
    up->setGridLineColor(ruleColour(palette));
}

} // namespace cubewright
