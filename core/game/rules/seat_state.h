#pragma once

#include <cstdint>

namespace cubewright {

enum class SeatState : std::uint8_t {
    MainMenu,
    LevelSelect,
    Playing,
    Paused,
    PuzzleSolved,
    TimeUp,
    RoundComplete,
    GameOver
};

bool isAllowed(SeatState from, SeatState to, bool inLastRound);

} // namespace cubewright
