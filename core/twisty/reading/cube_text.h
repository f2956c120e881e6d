#pragma once

#include "twisty/reading/state_reader.h"

#include <QString>

#include <variant>

namespace cubewright::twisty {

using TypedMoves = Result<Turns, Error>;
/// What a text is meant as, whether or not it has a mistake.
using CubeText = std::variant<TypedMoves, TypedState>;

/// U R F D L B spell both moves and states. A run of `shortestState` letters without a prime or a number is taken for
/// part of a state.
CubeText readCubeText(const QString& text, std::size_t shortestState = faceletCount / 2);

} // namespace cubewright::twisty
