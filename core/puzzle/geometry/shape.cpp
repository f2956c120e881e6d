#include "puzzle/geometry/shape.h"

#include "puzzle/geometry/isometry.h"

#include <algorithm>
#include <set>

namespace cubewright {
namespace {

std::set<Cells> normalisedRotations(const Cells& cells) {
    std::set<Cells> images;
    for (const Isometry& rotation : rotations())
        images.insert(normalised(rotation(cells)));
    return images;
}

std::vector<Orientation::Step> walkThrough(const Cells& cells) {
    std::vector<Orientation::Step> walk;
    Cells reached{cells.front()};
    for (std::size_t from = 0; from < reached.size(); ++from) {
        for (std::size_t face = 0; face < faceSteps.size(); ++face) {
            const Cell next = reached[from] + faceSteps[face];
            if (indexOf(cells, next) >= 0 && std::ranges::find(reached, next) == reached.end()) {
                reached.push_back(next);
                walk.push_back({static_cast<std::uint16_t>(from), static_cast<std::uint16_t>(face)});
            }
        }
    }
    return walk;
}

} // namespace

Shape::Shape(const Cells& cells) {
    Data data{.mirrorCells = *normalisedRotations(mirrorInX(cells)).begin()};
    for (const Cells& image : normalisedRotations(cells))
        data.orientations.push_back({image, walkThrough(image)});
    m_data = std::make_shared<const Data>(std::move(data));
}

std::vector<int> mirrorTwins(const std::vector<Shape>& shapes) {
    std::vector<int> twins;
    twins.reserve(shapes.size());
    for (const Shape& shape : shapes) {
        const auto twin = std::ranges::find(shapes, shape.mirrorCells(), &Shape::cells);
        twins.push_back(twin == shapes.end() ? -1 : static_cast<int>(twin - shapes.begin()));
    }
    return twins;
}

} // namespace cubewright
