#pragma once

#include "game/rules/game_setup.h"

#include <deque>

namespace cubewright {

struct TimedMove {
    Millis at{}; ///< from the start of the round
    PieceMove move;
};

/// How a computer opponent fills its board, false starts and all. The more effort, the longer it takes.
std::deque<TimedMove> computerPlan(const SeatTask& dealt, ComputerSkill skill, Random& random);

} // namespace cubewright
