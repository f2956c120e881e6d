#pragma once

#include "game/statistics/chart_content.h"

namespace cubewright {

/// A chart's axis: round numbers that span its values.
struct ValueScale {
    std::vector<double> ticks;
    bool isLogarithmic = false;

    /// Where a value lies, from 0 at the first tick to 1 at the last.
    double shareOf(double value) const;
};

ValueScale evenScale(double least, double most, double smallestStep);
ValueScale scaleFor(const ChartContent& content);

} // namespace cubewright
