#include "deck/model/bins.h"

#include <algorithm>
#include <cmath>

namespace cubewright {
namespace {

/// Gives up once there are more than `mostBins`.
std::vector<CountBin> growingBins(std::uint64_t least, std::uint64_t most, const Band<std::uint64_t>& band,
                                  double growth, std::size_t mostBins) {
    std::vector<CountBin> bins;
    while (bins.size() <= mostBins) {
        const double width = static_cast<double>(least) * growth;
        std::uint64_t end =
            width >= static_cast<double>(most - least) ? most : least + static_cast<std::uint64_t>(width);
        if (least < band.least)
            end = std::min(end, band.least - 1);
        else if (band.most && least <= *band.most)
            end = std::min(end, *band.most);
        bins.push_back({least, end});
        if (end == most)
            break;
        least = end + 1;
    }
    return bins;
}

} // namespace

std::vector<CountBin> binCounts(const std::map<std::uint64_t, std::uint64_t>& histogram,
                                const Band<std::uint64_t>& band, std::size_t mostBins) {
    if (histogram.empty())
        return {};
    std::vector<CountBin> bins;
    for (double growth = 0; bins.empty() || bins.size() > mostBins; growth = growth * 1.2 + 1e-3)
        bins = growingBins(histogram.begin()->first, histogram.rbegin()->first, band, growth, mostBins);
    for (const auto& [solutions, tasks] : histogram)
        std::ranges::lower_bound(bins, solutions, {}, &CountBin::most)->tasks += tasks;
    return bins;
}

double roundNumberFrom(double value) {
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5}) {
        if (factor * decade >= value * (1 - 1e-9))
            return factor * decade;
    }
    return 10 * decade;
}

std::vector<double> binEdges(double least, double most, int bins) {
    std::vector<double> edges;
    if (least > 0 && most > 100 * least) {
        const bool inDecades = 3 * std::log10(most / least) > bins;
        edges.push_back(std::pow(10, std::floor(std::log10(least))));
        while (edges.back() <= most)
            edges.push_back(inDecades ? edges.back() * 10 : roundNumberFrom(edges.back() * 1.5));
        edges.erase(edges.begin(), std::ranges::upper_bound(edges, least) - 1);
        return edges;
    }
    const double step = roundNumberFrom(std::max({(most - least) / bins, most * 1e-3, 0.1}));
    double steps = std::floor(least / step);
    if (steps * step > least) // The division has rounded up.
        --steps;
    while (edges.empty() || edges.back() <= most)
        edges.push_back(steps++ * step);
    return edges;
}

} // namespace cubewright
