#pragma once

#include "puzzle/geometry/shape.h"
#include "puzzle/packing/bits.h"

#include <optional>
#include <span>

namespace cubewright {

/// Regions of a box as bit masks. The bits run through one *slice* after another along the box's longest side, so a
/// region moves along that side by a shift, and what is left of many targets comes out as one mask.
class BoxGrid {
public:
    /// One shape's placements that have the same first cube.
    struct Run {
        int shape = 0;
        int volume = 0;
        std::vector<Word> masks; ///< back to back
    };

    BoxGrid(Cell size, std::vector<Shape> shapes);

    std::size_t words() const { return m_words; }
    void draw(const Cells& cells, Word* region) const;
    /// Moves a region, which has a cube, until its first cube is in the first slice. Returns that cube.
    std::size_t moveToStart(Word* region) const;
    /// The placements that begin at a cube of the first slice. They are listed on first use.
    std::span<const Run> runsFrom(std::size_t cube);
    std::size_t bytes() const { return m_bytes; }

private:
    std::size_t bitOf(Cell cell) const { return cell.x * m_strides[0] + cell.y * m_strides[1] + cell.z * m_strides[2]; }
    std::vector<Run> listRunsFrom(std::size_t cube) const;

    Cell m_size;
    std::vector<Shape> m_shapes;
    std::array<std::size_t, 3> m_strides{};
    std::size_t m_sliceBits = 1;
    std::size_t m_words = 1;
    std::vector<std::optional<std::vector<Run>>> m_runs;
    std::size_t m_bytes = 0;
};

} // namespace cubewright
