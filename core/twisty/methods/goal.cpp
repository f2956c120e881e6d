#include "twisty/methods/goal.h"

#include "base/support/random.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace cubewright::twisty {
namespace {

template <std::size_t Count>
using Pieces = std::array<std::uint8_t, Count>;

template <int Ways, std::size_t Count>
bool holds(Goal::Places wanted, const Pieces<Count>& pieces, const Pieces<Count>& turned, const Pieces<Count>& sources,
           const Pieces<Count>& added) {
    for (unsigned rest = wanted.home; rest != 0; rest &= rest - 1) {
        const int place = std::countr_zero(rest);
        if (pieces[sources[place]] != place)
            return false;
    }
    for (unsigned rest = wanted.upright; rest != 0; rest &= rest - 1) {
        const int place = std::countr_zero(rest);
        if ((turned[sources[place]] + added[place]) % Ways != 0)
            return false;
    }
    return true;
}

template <int Ways, std::size_t Count>
void mix(Goal::Places kept, Pieces<Count>& pieces, Pieces<Count>& turned, Random& random) {
    std::vector<std::size_t> free;
    for (std::size_t place = 0; place < Count; ++place) {
        if (((kept.home >> place) & 1) == 0) {
            free.push_back(place);
            std::swap(pieces[place], pieces[free[random.below(free.size())]]);
        }
    }
    do {
        for (std::size_t place = 0; place < Count; ++place)
            turned[place] = ((kept.upright >> place) & 1) == 0 ? static_cast<std::uint8_t>(random.below(Ways)) : 0;
    } while (std::accumulate(turned.begin(), turned.end(), 0) % Ways != 0);
}

} // namespace

bool Goal::holdsAfter(const Cubies& state, const Cubies& change) const {
    return holds<3>(corners, state.corners, state.twists, change.corners, change.twists) &&
           holds<2>(edges, state.edges, state.flips, change.edges, change.flips);
}

Cubies Goal::randomState(Random& random) const {
    Cubies state;
    do {
        mix<3>(corners, state.corners, state.twists, random);
        mix<2>(edges, state.edges, state.flips, random);
    } while (isOdd(state.corners) != isOdd(state.edges));
    return state;
}

Goal operator|(const Goal& one, const Goal& other) {
    return {{one.corners.home | other.corners.home, one.corners.upright | other.corners.upright},
            {one.edges.home | other.edges.home, one.edges.upright | other.edges.upright}};
}

} // namespace cubewright::twisty
