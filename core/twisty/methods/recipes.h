#pragma once

#include "twisty/state/stage.h"

#include <span>
#include <string_view>

namespace cubewright::twisty {

/// A case and the algorithm that cubers learn for it, with the cross on the bottom and the slot at the front right.
struct Recipe {
    Situation situation = Situation::None;
    std::string_view turns;
    std::string_view name;

    /// It solves nothing, but leads to a case that another recipe solves.
    bool onlyPrepares() const;
};

/// For the cross, those of the layer-by-layer method: CFOP plans its cross as a whole.
std::span<const Recipe> recipesOf(StageKind kind);

} // namespace cubewright::twisty
