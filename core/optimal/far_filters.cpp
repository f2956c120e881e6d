#include "optimal/far_filters.h"

#include "tables/layer_search.h"

#include <algorithm>
#include <bit>
#include <span>

namespace cubewright::cube {
namespace {

constexpr int cornersOfAFace = 4;

/// Each as the places of the four corners that do not share a face with the one in the last place.
constexpr auto splits = [] {
    std::array<unsigned, splitCount> all{};
    for (unsigned places = 0, count = 0; count < all.size(); ++places) {
        if (std::popcount(places) == cornersOfAFace)
            all[count++] = places;
    }
    return all;
}();

std::uint16_t splitOf(const Cubies& state) {
    unsigned places = 0;
    for (int place = 0; place < cornerCount; ++place) {
        if (state.corners[place] / cornersOfAFace != state.corners.back() / cornersOfAFace)
            places |= 1U << place;
    }
    return std::ranges::lower_bound(splits, places) - splits.begin();
}

std::size_t cornerValueOf(const Cubies& state) {
    return (twistOf(state) * splitCount) + splitOf(state);
}

Cubies stateWithCorners(std::size_t value) {
    Cubies state = stateWithTwist(value / splitCount);
    std::array<std::uint8_t, 2> next{cornersOfAFace, 0};
    for (int place = 0; place < cornerCount; ++place)
        state.corners[place] = next[(splits[value % splitCount] >> place) & 1]++;
    return state;
}

} // namespace

struct FarFilters::Space : EdgeSpace {
    const FarFilters& filters;

    std::size_t groups() const { return filters.m_corners.representatives.size(); }
    SymmetryGroups::Member neighbour(std::size_t group, int move) const {
        const FineCoset fine = filters.of(stateWithCorners(filters.m_corners.representatives[group]));
        return filters.cornersOf(filters.after(fine, Move::at(move)));
    }
};

FarFilters::FarFilters(int depth)
    : m_depth(depth), m_corners(twistCount * splitCount, stateWithCorners, cornerValueOf) {
    for (std::size_t split = 0; split < splitCount; ++split) {
        for (const Move move : MoveMask::all())
            m_splitAfter[split][move.index] = splitOf(apply(stateWithCorners(split), move));
    }
}

FineCoset FarFilters::of(const Cubies& state) const {
    return {m_cosets.of(state), splitOf(state)};
}

void FarFilters::build(const Job& job) {
    const Space space{{}, *this};
    LayerSearch(space).run(m_depth, job, [&](std::size_t row, std::span<const std::uint16_t> flips, int distance) {
        for (const std::uint16_t flip : flips)
            outer.setBit(row + flip);
        if (distance == m_depth)
            return;
        for (const std::uint16_t flip : flips)
            inner.setBit((row + flip) / innerSharing);
    });
}

} // namespace cubewright::cube
