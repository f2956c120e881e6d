#pragma once

#include "twisty/state/stage.h"

#include <QString>

#include <string_view>

namespace cubewright::twisty {

/// What the stage achieves, and how, for a learner.
QString aimOf(StageKind kind);
/// "OLL 27 (Sune): cross", or "Edge goes to the right". Empty for the cross of CFOP, which has no cases.
QString caseTitle(std::string_view caseName, Situation situation);
inline QString caseTitle(const Stage& stage) {
    return caseTitle(stage.caseName, stage.situation);
}

} // namespace cubewright::twisty
