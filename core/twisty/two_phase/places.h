#pragma once

#include "twisty/state/cubies.h"

#include <array>
#include <cstdint>

namespace cubewright::twisty {

/// Where the pieces are, without their twists and flips: with a `Coset`, that is the whole state.
struct Places {
    std::array<std::uint8_t, cornerCount> corners = Cubies().corners;
    std::array<std::uint8_t, edgeCount> edges = Cubies().edges;

    static Places of(const Cubies& state) { return {state.corners, state.edges}; }
    static Places of(Move move) { return of(cubiesOf(move)); }

    /// This, and then `second`.
    Places operator*(const Places& second) const {
        Places product;
        for (int place = 0; place < cornerCount; ++place)
            product.corners[place] = corners[second.corners[place]];
        for (int place = 0; place < edgeCount; ++place)
            product.edges[place] = edges[second.edges[place]];
        return product;
    }
    bool operator==(const Places&) const = default;
};

} // namespace cubewright::twisty
