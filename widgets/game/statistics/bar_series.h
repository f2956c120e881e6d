#pragma once

#include "game/statistics/value_scale.h"

#include <span>

class QChart;
class QPalette;

namespace cubewright {

/// Replaces the chart's series with these bars or boxes, and a grid line for each tick.
void plotBars(QChart& chart, std::span<const ChartBar> bars, const ValueScale& scale, double width,
              const QPalette& palette);

} // namespace cubewright
