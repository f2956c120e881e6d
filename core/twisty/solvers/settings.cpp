#include "twisty/solvers/settings.h"

namespace cubewright::twisty {

bool isTeachingMethod(Algorithm algorithm) {
    return algorithm == Algorithm::LayerByLayer || algorithm == Algorithm::Cfop;
}

int defaultMaxMoves(Algorithm algorithm) {
    return isTeachingMethod(algorithm) ? 200 : Request().maxMoves;
}

std::optional<std::chrono::milliseconds> defaultTimeout(Algorithm algorithm) {
    return algorithm == Algorithm::Optimal ? std::nullopt : Request().timeout;
}

Request requestFor(const Cubies& state, const Settings& settings) {
    return {.state = state,
            .maxMoves = settings.maxMoves.value_or(defaultMaxMoves(settings.algorithm)),
            .timeout = settings.timeout ? settings.timeout : defaultTimeout(settings.algorithm),
            .first = settings.first,
            .cross = settings.cross,
            .faces = settings.faces};
}

} // namespace cubewright::twisty
