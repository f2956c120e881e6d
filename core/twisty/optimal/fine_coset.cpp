#include "twisty/optimal/fine_coset.h"

#include "twisty/two_phase/move_mask.h"

#include <algorithm>
#include <bit>

namespace cubewright::twisty {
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

} // namespace

Cubies stateWithCorners(std::size_t value) {
    Cubies state = stateWithTwist(value / splitCount);
    std::array<std::uint8_t, 2> next{cornersOfAFace, 0};
    for (int place = 0; place < cornerCount; ++place)
        state.corners[place] = next[(splits[value % splitCount] >> place) & 1]++;
    return state;
}

const FineCosets& FineCosets::shared() {
    static const FineCosets cosets;
    return cosets;
}

FineCosets::FineCosets() {
    for (std::size_t split = 0; split < splitCount; ++split) {
        for (const Move move : MoveMask::all())
            m_splitAfter[split][move.index] = splitOf(apply(stateWithCorners(split), move));
    }
}

FineCoset FineCosets::of(const Cubies& state) const {
    return {m_cosets.of(state), splitOf(state)};
}

FineCosetJump::FineCosetJump(const Cubies& state) {
    const Cosets& cosets = Cosets::shared();
    for (std::size_t twist = 0; twist < twistCount; ++twist)
        m_twists[twist] = twistOf(stateWithTwist(twist) * state);
    for (std::size_t flip = 0; flip < flipCount; ++flip)
        m_flips[flip] = cosets.of(stateWithFlip(flip) * state).flip;
    for (std::size_t slice = 0; slice < sliceCount; ++slice)
        m_slices[slice] = cosets.of(cosets.stateWithSlice(slice) * state).slice;
    for (std::size_t split = 0; split < splitCount; ++split)
        m_splits[split] = splitOf(stateWithCorners(split) * state);
}

} // namespace cubewright::twisty
