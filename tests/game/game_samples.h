#pragma once

#include "game/rules/game_setup.h"

namespace cubewright::testing {

inline const Cells domino{{0, 0, 0}, {1, 0, 0}};
inline const Cells upright{{0, 0, 0}, {0, 1, 0}};
inline const Cells smallL{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}};

/// Its cards have a footprint of 3 by 2, one cube high. Their first task is three dominoes, and the second two small
/// Ls. The tier "easy" has a clock of 60 seconds.
Deck deckOfRounds(int rounds, int cardsInRound);
PlayTask taskOf(const FootprintRows& footprint, int height, const std::vector<Cells>& pieces);
/// Of nine rounds, with seats that are called A, B and so on.
GameSetup setupOf(const std::vector<SeatKind>& kinds, PrizeMode mode = PrizeMode::Infinite, std::uint64_t seed = 1);

/// A clock that moves only when it is told to.
struct HandClock {
    Millis now{};

    GameClock reader() {
        return [this] { return now; };
    }
};

/// Runs the event loop, for as long as a busy machine may need.
bool comesTrue(const std::function<bool()>& holds);

} // namespace cubewright::testing
