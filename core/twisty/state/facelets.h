#pragma once

#include "base/support/result.h"
#include "twisty/state/cubies.h"
#include "twisty/state/error.h"
#include "twisty/state/turn.h"

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace cubewright::twisty {

constexpr int faceletCount = 54;

/// The colours of the stickers: nine for each face in the order U R F D L B, row by row as on the unfolded net.
/// After slice turns and rotations the centres are not at home; `letteredByCentres` renames the colours.
using Facelets = std::array<Face, faceletCount>;

constexpr Face faceOfFacelet(int facelet) {
    return static_cast<Face>(facelet / 9);
}
constexpr int centreOf(Face face) {
    return (static_cast<int>(face) * 9) + 4;
}

/// For each place, its facelets: the U or D one first (else the F or B one), and then clockwise.
inline constexpr std::array<std::array<int, 3>, cornerCount> cornerFacelets{
    {{8, 9, 20}, {6, 18, 38}, {0, 36, 47}, {2, 45, 11}, {29, 26, 15}, {27, 44, 24}, {33, 53, 42}, {35, 17, 51}}};
inline constexpr std::array<std::array<int, 2>, edgeCount> edgeFacelets{{{5, 10},
                                                                         {7, 19},
                                                                         {3, 37},
                                                                         {1, 46},
                                                                         {32, 16},
                                                                         {28, 25},
                                                                         {30, 43},
                                                                         {34, 52},
                                                                         {23, 12},
                                                                         {21, 41},
                                                                         {50, 39},
                                                                         {48, 14}}};

/// x, y and z, each -1, 0 or 1.
using Point = std::array<int, 3>;
/// The middle of the small cube that carries the facelet.
Point positionOf(int facelet);
Point normalOf(Face face);
/// Where the turn takes the sticker at `facelet`.
int faceletAfter(int facelet, Turn turn);

Facelets faceletsOf(const Cubies& state = {});
/// Moves the stickers as on a real cube, centres too. Write `twisty::apply`, or an array finds `std::apply`.
Facelets apply(const Facelets& facelets, Turn turn);
Facelets applyAll(Facelets facelets, std::span<const Turn> turns);
/// The centres must differ.
Facelets letteredByCentres(const Facelets& facelets);

/// Checks that the colours make a cube that can be solved. The centres name the faces.
Result<Cubies, Error> cubiesOf(const Facelets& facelets);
/// The state after the turns, as the cube is then held.
Cubies stateAfter(const Cubies& state, std::span<const Turn> turns);

/// 54 letters.
std::string format(const Facelets& facelets);
std::string format(const Cubies& state);

} // namespace cubewright::twisty
