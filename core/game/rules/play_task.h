#pragma once

#include "deck/model/deck_index.h"

#include <chrono>

namespace cubewright {

using Millis = std::chrono::milliseconds;

struct PlayPiece {
    std::string id; ///< copies share one
    std::string name;
    std::string color;
    Cells cells; ///< normalised, and lying as the designer drew it
    bool spare = false;

    bool operator==(const PlayPiece&) const = default;
};

/// All that a player needs of a task, so that it can be played without its deck.
struct PlayTask {
    std::string card;
    int number = 0; ///< on its card, from 0
    std::string tier;
    std::string tierName;
    int seconds = 60;
    Target target;                 ///< in the card's coordinates
    std::vector<PlayPiece> pieces; ///< one for each copy; a piece is known by its place here
    std::optional<double> effort;  ///< known only after dealing

    bool operator==(const PlayTask&) const = default;
};

/// Solves nothing. There is none for a blank task, or for one with a draft piece.
std::optional<PlayTask> playTaskOf(const DeckIndex& index, TaskRef ref);
/// What is to be packed, with the given pieces as the supply.
Puzzle puzzleOf(Target target, const std::vector<PlayPiece>& pieces);

} // namespace cubewright
