#pragma once

#include "deck/model/deck.h"

// The bars of histograms: few enough to read, whatever the figures.

namespace cubewright {

/// The tasks with from `least` to `most` solutions, both included.
struct CountBin {
    std::uint64_t least = 0;
    std::uint64_t most = 0;
    std::uint64_t tasks = 0;

    bool operator==(const CountBin&) const = default;
};

/// A bin for each number where there is room, and else bins that widen as the numbers grow. None lies across an end
/// of the band, and "no solution" is a bin of its own. `mostBins` must be 6 or more.
std::vector<CountBin> binCounts(const std::map<std::uint64_t, std::uint64_t>& histogram,
                                const Band<std::uint64_t>& band, std::size_t mostBins);

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths and hundredths, that is not below a positive value.
double roundNumberFrom(double value);
/// Rising round numbers, from `least` or below to above `most`, that make about `bins` bins. They are evenly spaced,
/// unless the largest value is so many times the smallest that most would share the first bin.
std::vector<double> binEdges(double least, double most, int bins);

} // namespace cubewright
