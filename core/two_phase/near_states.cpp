#include "two_phase/near_states.h"

#include "support/random.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace cubewright::cube {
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
    enter({}, 0, MoveMask::all());
}

void NearStates::enter(const Places& places, int distance, MoveMask allowed) {
    if (const std::size_t entry = entryOf(places); distance < m_distances.atLeast(entry))
        m_distances.set(entry, distance);
    if (distance == depth)
        return;
    for (const Move move : allowed)
        enter(places * Places::of(move), distance + 1, MoveMask::after(move));
}

MoveMask NearStates::within(int bound, const Places& from, MoveMask moves) const {
    return m_distances.within(bound, moves, [&](Move move) { return entryOf(from * Places::of(move)); });
}

} // namespace cubewright::cube
