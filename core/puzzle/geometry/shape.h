#pragma once

#include "puzzle/geometry/cell.h"

#include <cstdint>
#include <memory>

namespace cubewright {

/// One way that a shape can lie.
struct Orientation {
    /// A step from an earlier cube of the walk, through one of `faceSteps`.
    struct Step {
        std::uint16_t from;
        std::uint16_t face;
    };

    Cells cells; ///< normalised
    /// Reaches every other cube from the first, so a placement is tested with a table of neighbours alone.
    std::vector<Step> walk;
};

/// A face-connected set of cubes, whichever way it is turned. Cheap to copy.
class Shape {
public:
    explicit Shape(const Cells& cells);

    /// The canonical form: the smallest of the normalised rotations.
    const Cells& cells() const { return orientations().front().cells; }
    int volume() const { return static_cast<int>(cells().size()); }
    const std::vector<Orientation>& orientations() const { return m_data->orientations; }
    /// The canonical form of the mirror image.
    const Cells& mirrorCells() const { return m_data->mirrorCells; }
    bool isChiral() const { return cells() != mirrorCells(); }

    bool operator==(const Shape& other) const { return cells() == other.cells(); }
    auto operator<=>(const Shape& other) const { return cells() <=> other.cells(); }

private:
    struct Data {
        std::vector<Orientation> orientations;
        Cells mirrorCells;
    };
    std::shared_ptr<const Data> m_data;
};

/// For each shape, the index of its mirror image among them: its own if it has no handedness, -1 if it is absent.
std::vector<int> mirrorTwins(const std::vector<Shape>& shapes);

} // namespace cubewright
