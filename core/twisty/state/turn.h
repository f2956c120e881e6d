#pragma once

#include "twisty/state/move.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace cubewright::twisty {

enum class Axis : std::uint8_t { X, Y, Z };

constexpr Axis axisOf(Face face) {
    constexpr std::array axes{Axis::Y, Axis::X, Axis::Z};
    return axes[indexOf(face) % 3];
}
/// 1 for R, U and F, and -1 for the others.
constexpr int sideOf(Face face) {
    return face < Face::D ? 1 : -1;
}

/// Anything that a cuber writes as one move: R, Rw, M or x.
struct Turn {
    enum class Kind : std::uint8_t { Face, Wide, Slice, Rotation };

    /// The face that it turns with. M has L, E has D and S has F; x has R, y has U and z has F.
    Face face = Face::U;
    Kind kind = Kind::Face;
    int quarters = 1; ///< clockwise as seen from `face`: 1, 2 or -1

    static constexpr Turn of(Move move) {
        return {move.face(), Kind::Face, move.quarters() == 3 ? -1 : move.quarters()};
    }
    /// From any face and any number of quarters but a multiple of 4, to the one spelling that `==` compares.
    static Turn of(Face face, Kind kind, int quarters);

    constexpr Axis axis() const { return axisOf(face); }
    /// Whether it moves the layer at -1, 0 or 1 along its axis.
    constexpr bool movesLayer(int layer) const {
        const int depth = 1 - (layer * sideOf(face));
        return kind == Kind::Rotation || (depth == 0 && kind != Kind::Slice) || (depth == 1 && kind != Kind::Face);
    }
    /// About its axis by the right-hand rule, as QQuaternion::fromAxisAndAngle takes it. R has -90.
    constexpr int degrees() const { return -90 * quarters * sideOf(face); }
    constexpr Turn inverse() const { return {face, kind, quarters == 2 ? 2 : -quarters}; }
    constexpr bool operator==(const Turn&) const = default;
};

using Turns = std::vector<Turn>;

/// How the cube is held, against how it was held at the start.
struct Grip {
    std::array<Face, faceCount> centres = allFaces; ///< for each side, the centre that is there now

    Face centreAt(Face side) const { return centres[indexOf(side)]; }
    Face sideWith(Face centre) const;
    Grip after(Turn turn) const;
    bool operator==(const Grip&) const = default;
};

Turns turnsOf(std::span<const Move> moves);
/// The same change as turns of the faces, each named by its centre. Nothing is merged: M gives two moves, x none.
Moves faceTurns(std::span<const Turn> turns, Grip grip = {});

Turns inverse(std::span<const Turn> turns);
/// Merges and cancels turns of the same layers, also across other turns about the same axis.
Turns simplify(std::span<const Turn> turns);

/// "R2", "r'", "M" or "y".
std::string format(Turn turn);
std::string format(std::span<const Turn> turns);

} // namespace cubewright::twisty
