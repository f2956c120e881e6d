#include "game/rules/seat_state.h"

namespace cubewright {

bool isAllowed(SeatState from, SeatState to, bool inLastRound) {
    using enum SeatState;
    switch (from) {
    case MainMenu:
        return to == LevelSelect || to == Playing;
    case LevelSelect:
    case Paused:
        return to == MainMenu || to == Playing;
    case Playing:
        return to == Paused || to == PuzzleSolved || to == TimeUp;
    case PuzzleSolved:
        return to == RoundComplete;
    case TimeUp:
        return to == RoundComplete || (to == GameOver && inLastRound);
    case RoundComplete:
        return to == Playing || to == MainMenu || to == GameOver;
    case GameOver:
        return to == MainMenu;
    }
    return false;
}

} // namespace cubewright
