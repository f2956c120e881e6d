#include "twisty/two_phase/coset.h"

#include <bit>

namespace cubewright::twisty {
namespace {

constexpr int firstSliceEdge = static_cast<int>(Edge::FR);

std::uint16_t flipOf(const Cubies& state) {
    int flip = 0;
    for (int place = 0; place < edgeCount - 1; ++place)
        flip |= state.flips[place] << place;
    return flip;
}

unsigned slicePlacesOf(const Cubies& state) {
    unsigned places = 0;
    for (int place = 0; place < edgeCount; ++place)
        places |= static_cast<unsigned>(state.edges[place] >= firstSliceEdge) << place;
    return places;
}

Cubies stateWithSlicePlaces(unsigned places) {
    Cubies state;
    std::array<std::uint8_t, 2> next{0, firstSliceEdge};
    for (int place = 0; place < edgeCount; ++place)
        state.edges[place] = next[(places >> place) & 1]++;
    return state;
}

} // namespace

std::uint16_t twistOf(const Cubies& state) {
    int twist = 0;
    for (int place = cornerCount - 2; place >= 0; --place)
        twist = (twist * 3) + state.twists[place];
    return twist;
}

Cubies stateWithTwist(std::size_t twist) {
    Cubies state;
    int sum = 0;
    for (int place = 0; place < cornerCount - 1; ++place, twist /= 3)
        sum += state.twists[place] = twist % 3;
    state.twists.back() = (2 * sum) % 3;
    return state;
}

Cubies stateWithFlip(std::size_t flip) {
    Cubies state;
    for (int place = 0; place < edgeCount - 1; ++place)
        state.flips[place] = (flip >> place) & 1;
    state.flips.back() = std::popcount(flip) & 1;
    return state;
}

const Cosets& Cosets::shared() {
    static const Cosets cosets;
    return cosets;
}

Coset Cosets::of(const Cubies& state) const {
    return {twistOf(state), flipOf(state), m_sliceOfPlaces[slicePlacesOf(state)]};
}

Cosets::Cosets() {
    // Downwards, so that the solved slice, which has the last four places, is number 0.
    for (unsigned places = m_sliceOfPlaces.size() - 1; places > 0; --places) {
        if (std::popcount(places) == edgeCount - firstSliceEdge) {
            m_sliceOfPlaces[places] = m_slices.size();
            m_slices.push_back(stateWithSlicePlaces(places));
        }
    }
    for (std::size_t twist = 0; twist < twistCount; ++twist) {
        const Cubies state = stateWithTwist(twist);
        for (const Move move : MoveMask::all())
            m_twistAfter[twist][move.index] = twistOf(apply(state, move));
    }
    for (std::size_t flip = 0; flip < flipCount; ++flip) {
        const Cubies state = stateWithFlip(flip);
        for (const Move move : MoveMask::all())
            m_flipAfter[flip][move.index] = flipOf(apply(state, move));
        for (int symmetry = 0; symmetry < symmetryCount; ++symmetry)
            m_flipImage[flip][symmetry] = flipOf(uprightSymmetries()[symmetry](state));
    }
    for (std::size_t slice = 0; slice < sliceCount; ++slice) {
        for (const Move move : MoveMask::all())
            m_sliceAfter[slice][move.index] = of(apply(m_slices[slice], move)).slice;
        for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
            const Coset image = of(uprightSymmetries()[symmetry](m_slices[slice]));
            m_sliceImage[slice][symmetry] = (image.slice * flipCount) + image.flip;
        }
    }
}

EdgeSpace::EdgeSpace() : m_flipBefore(std::size_t{symmetryCount} * moveCount) {
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        for (const Move move : MoveMask::all()) {
            for (std::uint16_t flip = 0; flip < flipCount; ++flip) {
                const Coset moved{.flip = m_cosets.after({.flip = flip}, move).flip};
                m_flipBefore[(symmetry * moveCount) + move.index][m_cosets.edgeImage(moved, symmetry)] = flip;
            }
        }
    }
}

} // namespace cubewright::twisty
