#pragma once

#include "base/support/random.h"
#include "twisty/state/cubies.h"

#include <cstddef>
#include <cstdint>
#include <string>

namespace cubewright::twisty {

constexpr int scrambleLength = 25;
constexpr int mostSeedCharacters = 64;

enum class ScrambleKind : std::uint8_t { Turns, RandomState };

/// `solvers/scrambler.h` makes one from a seed.
struct Scramble {
    std::string seed;
    ScrambleKind kind = ScrambleKind::Turns;
    Moves moves;
};

/// No two of them cancel or merge.
Moves randomMoves(Random& random, int count = scrambleLength);
/// Every state that can be solved is equally likely.
Cubies randomState(Random& random);

} // namespace cubewright::twisty
