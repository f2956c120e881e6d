#include "game/rules/game_setup.h"

namespace cubewright {

Millis steadyTime() {
    return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace cubewright
