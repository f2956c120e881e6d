#include "twisty/two_phase/near_states.h"

#include "base/support/random.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace cubewright::twisty {
namespace {

constexpr std::size_t entries = std::size_t{1} << 23; // for 621,649 states

std::size_t entryOf(const Places& places) {
    const auto edges = std::bit_cast<std::array<std::uint32_t, 3>>(places.edges);
    const auto corners = std::bit_cast<std::uint64_t>(places.corners);
    return Random::mix((corners | (std::uint64_t{edges[0]} << 4) | (std::uint64_t{edges[1]} << 36)) ^
                       Random::mix(edges[2])) %
           entries;
}

} // namespace

const NearStates& NearStates::shared() {
    static const NearStates states;
    return states;
}

NearStates::NearStates() : m_distances(entries, depth) {
    m_distances.set(entryOf({}), 0);
    enterChildren({}, 1, MoveMask::all());
}

void NearStates::enterChildren(const Places& parent, int distance, MoveMask allowed) {
    std::array<Places, moveCount> children;
    for (const Move move : allowed)
        children[move.index] = parent * Places::of(move);
    for (const Move move : allowed)
        m_distances.prefetch(entryOf(children[move.index]));
    for (const Move move : allowed) {
        const std::size_t entry = entryOf(children[move.index]);
        m_distances.set(entry, std::min(distance, m_distances.atLeast(entry)));
        if (distance < depth)
            enterChildren(children[move.index], distance + 1, MoveMask::after(move));
    }
}

MoveMask NearStates::within(int bound, const Places& from, MoveMask moves) const {
    return m_distances.within(bound, moves, [&](Move move) { return entryOf(from * Places::of(move)); });
}

} // namespace cubewright::twisty
