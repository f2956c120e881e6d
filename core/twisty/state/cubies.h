#pragma once

#include "twisty/state/move.h"

#include <array>
#include <cstdint>
#include <span>

namespace cubewright::twisty {

/// The places, and the pieces that belong there, in Kociemba's order.
enum class Corner : std::uint8_t { URF, UFL, ULB, UBR, DFR, DLF, DBL, DRB };
enum class Edge : std::uint8_t { UR, UF, UL, UB, DR, DF, DL, DB, FR, FL, BL, BR };

constexpr int cornerCount = 8;
constexpr int edgeCount = 12;

/// A state as its pieces, with Kociemba's conventions; solved by default. Each array is indexed by place.
struct Cubies {
    std::array<std::uint8_t, cornerCount> corners{0, 1, 2, 3, 4, 5, 6, 7}; ///< the piece that is there
    /// 0 to 2: how far clockwise its U or D sticker is from the place's U or D facelet.
    std::array<std::uint8_t, cornerCount> twists{};
    std::array<std::uint8_t, edgeCount> edges{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    std::array<std::uint8_t, edgeCount> flips{}; ///< 0 or 1; only quarter turns of F and B change it

    bool isSolved() const { return *this == Cubies(); }
    bool operator==(const Cubies&) const = default;
};

/// `first`, and then `second`.
Cubies operator*(const Cubies& first, const Cubies& second);
Cubies inverse(const Cubies& state);

/// The solved cube after the move.
const Cubies& cubiesOf(Move move);
Cubies apply(const Cubies& state, Move move);
Cubies applyAll(Cubies state, std::span<const Move> moves);

/// Whether it takes an odd number of swaps to sort the pieces.
bool isOdd(std::span<const std::uint8_t> pieces);

} // namespace cubewright::twisty
