#include "game/lan/seat_request.h"

namespace cubewright {

std::vector<int> vacantSeats(const GameView& view) {
    std::vector<int> seats;
    for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
        if (!view.seats[seat].present && view.phase != GamePhase::Over)
            seats.push_back(seat);
    }
    return seats;
}

} // namespace cubewright
