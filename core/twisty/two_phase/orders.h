#pragma once

#include "twisty/two_phase/move_mask.h"
#include "twisty/two_phase/places.h"
#include "twisty/two_phase/symmetry.h"

#include <array>
#include <cstddef>
#include <cstdint>

namespace cubewright::twisty {

/// U and D, and half turns of the other faces.
constexpr MoveMask phase2Moves{0b010'010'111'010'010'111};
constexpr int phase2MoveCount = 10;
constexpr std::size_t ordersOfEight = 40320;
constexpr std::size_t ordersOfFour = 24;

/// A state of phase 2, as the numbers of three permutations. All are 0 when it is solved.
struct Order {
    std::uint16_t corners = 0;
    std::uint16_t edges = 0; ///< of the top and bottom layers
    std::uint16_t slice = 0; ///< the edges of the middle layer

    /// Only once phase 1 is done.
    static Order of(const Places& places);
    bool isSolved() const { return (corners | edges | slice) == 0; }
};

/// The moves of phase 2 and the symmetries as look-ups on orders.
class Orders {
public:
    static const Orders& shared();

    Order after(Order from, Move move) const {
        const int column = m_columnOf[move.index];
        return {m_cornersAfter[from.corners][column], m_edgesAfter[from.edges][column],
                m_sliceAfter[from.slice][column]};
    }
    std::uint16_t edgeImage(std::uint16_t edges, int symmetry) const { return m_edgeImage[edges][symmetry]; }

    const SymmetryGroups cornerGroups;

private:
    Orders();

    std::array<std::uint8_t, moveCount> m_columnOf{};
    std::array<std::array<std::uint16_t, phase2MoveCount>, ordersOfEight> m_cornersAfter;
    std::array<std::array<std::uint16_t, phase2MoveCount>, ordersOfEight> m_edgesAfter;
    std::array<std::array<std::uint16_t, phase2MoveCount>, ordersOfFour> m_sliceAfter;
    alignas(32) std::array<std::array<std::uint16_t, symmetryCount>, ordersOfEight> m_edgeImage;
};

} // namespace cubewright::twisty
