#pragma once

#include "deck/model/deck.h"

namespace cubewright {

/// The dice that shops sell.
inline constexpr std::array<int, 6> usualDice{4, 6, 8, 10, 12, 20};

/// The tasks of the deck's fullest card, and at least 1. A die needs as many faces.
int mostTasksOnACard(const Deck& deck);
/// The number of faces of the one die that the deck is played with. Unless the deck names one that has enough, it is
/// the smallest usual die from six faces up, or else one with a face for each task.
int dieOf(const Deck& deck);

/// The faces, counted from 1, that pick a task (from 0) of a card with so many tasks. The ranges follow each other,
/// cover the die, and differ in length by one at most.
Range facesOfTask(std::size_t task, std::size_t tasks, int die);
/// The task (from 0) whose range holds the face.
std::size_t taskOfFace(int face, std::size_t tasks, int die);

} // namespace cubewright
