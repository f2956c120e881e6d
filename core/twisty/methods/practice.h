#pragma once

#include "base/support/random.h"
#include "twisty/methods/methods.h"
#include "twisty/state/facelets.h"
#include "twisty/state/solution.h"

#include <optional>
#include <string_view>
#include <vector>

namespace cubewright::twisty {

struct Case {
    std::string_view name;
    Situation situation = Situation::None;

    bool operator==(const Case&) const = default;
};

/// One stage of a method to practise, or one of that stage's cases.
struct Exercise {
    Algorithm method = &layerByLayerSolver;
    StageKind stage = StageKind::Cross;
    std::optional<Case> only; ///< one of `casesOf(method, stage)`
};

std::vector<StageKind> stagesOf(Algorithm method);
std::vector<Case> casesOf(Algorithm method, StageKind stage);

/// A random cube on which the exercise comes next, held with the centre of the colour `cross` at the bottom.
Facelets practiceCube(const Exercise& exercise, Face cross, Random& random);

} // namespace cubewright::twisty
