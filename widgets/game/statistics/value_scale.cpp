#include "game/statistics/value_scale.h"

#include <algorithm>
#include <cmath>

namespace cubewright {
namespace {

constexpr int mostSteps = 5;

ValueScale decades(double least, double most) {
    const double factor = std::pow(10, std::ceil(std::log10(most / least) / mostSteps));
    ValueScale scale{{std::pow(10, std::floor(std::log10(least)))}, true};
    while (scale.ticks.back() < most)
        scale.ticks.push_back(scale.ticks.back() * factor);
    return scale;
}

} // namespace

double ValueScale::shareOf(double value) const {
    if (isLogarithmic)
        return std::log(value / ticks.front()) / std::log(ticks.back() / ticks.front());
    return (value - ticks.front()) / (ticks.back() - ticks.front());
}

ValueScale evenScale(double least, double most, double smallestStep) {
    const double step = roundNumberFrom(std::max((most - least) / mostSteps, smallestStep));
    ValueScale scale;
    for (double steps = std::floor(least / step + 1e-9); scale.ticks.size() < 2 || scale.ticks.back() < most; ++steps)
        scale.ticks.push_back(steps * step);
    return scale;
}

ValueScale scaleFor(const ChartContent& content) {
    double most = 1;
    for (const ChartBar& bar : content.bars)
        most = std::max(most, bar.value);
    switch (content.kind) {
    case ChartContent::Kind::Counts:
        return evenScale(0, most, 1);
    case ChartContent::Kind::Ratios:
        // A limit far above all bars would flatten them, and is left off. Begun at 0, a ratio of 1 still has a bar.
        most = std::max(most, content.limit.value_or(0) <= 4 * most ? content.limit.value_or(0) : 0);
        return evenScale(0, most * 1.1, 0.1);
    case ChartContent::Kind::Boxes: {
        double least = most;
        for (const ChartBar& bar : content.bars)
            least = std::min(least, bar.box->front());
        return least > 0 && most > 30 * least ? decades(least, most) : evenScale(0, most, 1);
    }
    }
    Q_UNREACHABLE();
}

} // namespace cubewright
