#pragma once

#include "game/rules/game_view.h"

#include <QString>

namespace cubewright {

/// Of somebody who has the code but no seat's token, after the game has begun. The host decides.
struct SeatRequest {
    int number = 0;
    QString name;
    QString address;

    bool operator==(const SeatRequest&) const = default;
};

/// The LAN seats that are open, or whose player has dropped. None once the game is over.
std::vector<int> vacantSeats(const GameView& view);

} // namespace cubewright
