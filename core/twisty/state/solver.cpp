#include "twisty/state/solver.h"

namespace cubewright::twisty {

void Listener::better(const Moves& moves) const {
    if (onBetter)
        onBetter(moves);
}

void Listener::lowerBound(int moves) const {
    if (onLowerBound)
        onLowerBound(moves);
}

void Listener::tables(double share) const {
    if (onTables)
        onTables(share);
}

} // namespace cubewright::twisty
