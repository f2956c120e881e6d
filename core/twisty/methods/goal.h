#pragma once

#include "twisty/state/cubies.h"

namespace cubewright {
class Random;
}

namespace cubewright::twisty {

/// What a stage asks of the pieces, with the cross on the bottom. A bit stands for a place.
struct Goal {
    struct Places {
        unsigned home = 0;    ///< hold their own piece
        unsigned upright = 0; ///< hold a piece that is not twisted or flipped
    };

    Places corners;
    Places edges;

    bool holdsIn(const Cubies& state) const { return holdsAfter(state, {}); }
    /// `holdsIn(state * change)`, which gives up at the first piece that is wrong.
    bool holdsAfter(const Cubies& state, const Cubies& change) const;
    /// Any state in which it holds, each as likely as the others.
    Cubies randomState(Random& random) const;
};

Goal operator|(const Goal& one, const Goal& other);

} // namespace cubewright::twisty
