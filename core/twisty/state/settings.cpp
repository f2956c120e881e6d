#include "twisty/state/settings.h"

namespace cubewright::twisty {

Request requestFor(const Cubies& state, const Settings& settings) {
    return {.state = state,
            .maxMoves = settings.maxMoves.value_or(settings.algorithm->defaultMaxMoves),
            .timeout = settings.timeout ? settings.timeout : settings.algorithm->defaultTimeout,
            .first = settings.first,
            .cross = settings.cross,
            .faces = settings.faces};
}

} // namespace cubewright::twisty
