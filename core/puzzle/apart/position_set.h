#pragma once

#include "puzzle/geometry/cell.h"

#include <cstdint>
#include <span>

namespace cubewright {

/// The positions that a search has reached, numbered in that order. Each has a corner for every piece.
class PositionSet {
public:
    /// Empties it, and keeps its memory.
    void reset(std::size_t pieces);
    /// Whether it is new.
    bool insert(std::span<const Cell> position);

    std::size_t size() const { return m_corners.size() / m_pieces; }
    /// Valid until the next `insert`.
    std::span<const Cell> operator[](std::size_t number) const { return {&m_corners[number * m_pieces], m_pieces}; }

private:
    std::uint32_t& slotFor(std::span<const Cell> position);

    std::size_t m_pieces = 1;
    std::vector<Cell> m_corners;
    std::vector<std::uint32_t> m_slots; ///< numbers from 1, by open addressing
};

} // namespace cubewright
