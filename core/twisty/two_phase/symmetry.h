#pragma once

#include "twisty/state/cubies.h"
#include "twisty/two_phase/move_mask.h"

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace cubewright::twisty {

/// A rotation or reflection of the whole cube. A state and its image need the same number of moves.
class Symmetry {
public:
    /// From where it takes the top, right and front faces.
    Symmetry(Face up, Face right, Face front);

    Face operator()(Face face) const { return m_faces[indexOf(face)]; }
    Cubies operator()(const Cubies& state) const;

private:
    /// Where a place goes, and which facelet of the new place its first facelet becomes.
    struct Landing {
        std::uint8_t place = 0;
        std::uint8_t facelet = 0;
    };

    std::array<Face, faceCount> m_faces;
    std::array<Landing, cornerCount> m_corners;
    std::array<Landing, edgeCount> m_edges;
    bool m_mirrors = false;
};

/// The symmetries that keep the axis through U and D, and with it the goals of both phases. The first is the identity.
constexpr int symmetryCount = 16;
const std::vector<Symmetry>& uprightSymmetries();
int inverseSymmetry(int symmetry);

/// The values of a coordinate, grouped by the upright symmetries. A table needs only one value of each group.
struct SymmetryGroups {
    struct Member {
        std::uint16_t group = 0;
        std::uint8_t symmetry = 0; ///< takes the value to its group's representative
        std::uint8_t inverse = 0;
    };

    /// Value 0 represents group 0.
    SymmetryGroups(std::size_t values, const std::function<Cubies(std::size_t)>& stateWith,
                   const std::function<std::size_t(const Cubies&)>& valueOf);

    std::vector<Member> members;
    std::vector<std::uint32_t> representatives;
};

/// The cube can be held with any of its three axes upright. Each step turns U to R, R to F and F to U.
constexpr int axisCount = 3;
using AxisSet = std::bitset<axisCount>;

Cubies onAxis(Cubies state, int axis);

constexpr Move onAxis(Move move, int axis) {
    return Move::at((move.index / 9 * 9) + ((move.index + (3 * axis)) % 9));
}
constexpr Move fromAxis(Move move, int axis) {
    return onAxis(move, axisCount - axis);
}
constexpr MoveMask onAxis(MoveMask moves, int axis) {
    const auto turned = [&](std::uint32_t nine) { return ((nine | (nine << 9)) >> (9 - (3 * axis))) & 511; };
    return {turned(moves.bits & 511) | (turned(moves.bits >> 9) << 9)};
}
constexpr MoveMask fromAxis(MoveMask moves, int axis) {
    return onAxis(moves, axisCount - axis);
}
/// Those that are U and D with the axis upright.
constexpr MoveMask movesAbout(int axis) {
    return fromAxis(MoveMask::only(Face::U) | MoveMask::only(Face::D), axis);
}

} // namespace cubewright::twisty
