#pragma once

#include "twisty/two_phase/distance_table.h"
#include "twisty/two_phase/places.h"

namespace cubewright::twisty {

/// The places of the pieces after up to five moves, by their hash. Phase 1 is blind to the order of the pieces, so
/// without this a pattern that only swaps some, as many that cubers know do, would take seconds.
class NearStates {
public:
    static constexpr int depth = 5;
    static const NearStates& shared();

    /// Those of the moves after which `bound` more may be enough.
    MoveMask within(int bound, const Places& from, MoveMask moves) const;

private:
    NearStates();
    void enterChildren(const Places& parent, int distance, MoveMask allowed);

    DistanceTable m_distances;
};

} // namespace cubewright::twisty
