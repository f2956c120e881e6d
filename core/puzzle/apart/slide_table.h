#pragma once

#include "puzzle/geometry/cell.h"

#include <cstdint>
#include <map>
#include <memory>

namespace cubewright {

/// How far one body can slide against another, for every offset between them.
class SlideTable {
public:
    static constexpr int endless = 1 << 20;
    /// In cubes, for each of `faceSteps`.
    using Room = std::array<int, 6>;

    /// Both are normalised.
    SlideTable(const Cells& mover, const Cells& obstacle);

    /// With the mover at this offset from the obstacle, where they do not overlap.
    Room roomAt(Cell offset) const;
    std::size_t bytes() const { return m_steps.size() * sizeof(Steps); }

private:
    /// The steps until the two overlap: 0 where they do already.
    using Steps = std::array<std::uint16_t, 6>;
    static constexpr std::uint16_t never = 0xffff;

    std::size_t placeOf(Cell inBox) const {
        return (static_cast<std::size_t>(inBox.x) * m_size.y + inBox.y) * m_size.z + inBox.z;
    }
    void sweep(int axis);

    Cell m_low; ///< of the box of all offsets at which they could overlap
    Cell m_size;
    std::vector<Steps> m_steps;
};

/// A piece in its place.
struct Sited {
    int form = 0; ///< the number that `SlideTables` gave to its normalised cubes
    Cell corner;
};

/// The tables of the pairs that one thread has met, which all assemblies of a puzzle share.
class SlideTables {
public:
    Sited site(const Cells& cells);
    Bounds boundsAt(const Sited& piece) const;
    /// It stays valid until `trim`.
    const SlideTable& between(int moverForm, int obstacleForm);
    /// Forgets all tables if they have grown too large.
    void trim();

private:
    struct Form {
        const Cells* cells = nullptr;
        Cell high;
        std::vector<std::unique_ptr<SlideTable>> against;
    };

    std::map<Cells, int> m_numbers;
    std::vector<Form> m_forms;
    std::size_t m_bytes = 0;
};

} // namespace cubewright
