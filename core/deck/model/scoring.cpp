#include "deck/model/scoring.h"

#include <numeric>

namespace cubewright {

int Gems::count() const {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

int Gems::points() const {
    int points = 0;
    for (const Gem gem : allGems)
        points += (*this)[gem] * pointsOf(gem);
    return points;
}

} // namespace cubewright
