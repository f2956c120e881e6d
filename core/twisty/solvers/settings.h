#pragma once

#include "twisty/state/solver.h"

#include <chrono>
#include <optional>
#include <string>

namespace cubewright::twisty {

/// What the user chooses. What is left out takes the solver's default.
struct Settings {
    Algorithm algorithm = Algorithm::Kociemba;
    std::optional<int> maxMoves;
    std::optional<std::chrono::milliseconds> timeout;
    bool first = false;
    Face cross = Face::D;
    FaceSet faces;     ///< fewer than six only with `Kociemba`
    std::string model; ///< the path of an ONNX file for `Slm`, instead of the built-in one

    bool operator==(const Settings&) const = default;
};

/// Layer by layer and CFOP: they have stages, and take a cross colour.
bool isTeachingMethod(Algorithm algorithm);
int defaultMaxMoves(Algorithm algorithm);
std::optional<std::chrono::milliseconds> defaultTimeout(Algorithm algorithm);

Request requestFor(const Cubies& state, const Settings& settings);

} // namespace cubewright::twisty
