#include "puzzle/geometry/polycubes.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace cubewright {
namespace {

/// Every shape has a cube that can go without breaking it, so growing all smaller ones misses none.
std::set<Shape> grownByOneCube(const std::set<Shape>& shapes) {
    std::set<Cells> grown;
    for (const Shape& shape : shapes) {
        for (const Cell cube : shape.cells()) {
            for (const Cell step : faceSteps) {
                if (indexOf(shape.cells(), cube + step) >= 0)
                    continue;
                Cells cells = shape.cells();
                cells.push_back(cube + step);
                grown.insert(normalised(std::move(cells)));
            }
        }
    }
    std::set<Shape> larger;
    for (const Cells& cells : grown)
        larger.emplace(cells);
    return larger;
}

} // namespace

std::vector<Shape> polycubesUpTo(int mostCubes) {
    std::vector<Shape> all;
    std::set<Shape> shapes;
    for (int cubes = 1; cubes <= mostCubes; ++cubes) {
        shapes = cubes == 1 ? std::set{Shape(Cells(1))} : grownByOneCube(shapes);
        all.insert(all.end(), shapes.begin(), shapes.end());
    }
    std::ranges::sort(all, {}, [](const Shape& shape) {
        return std::tuple(shape.volume(), !isFlat(shape.cells()), std::min(shape.cells(), shape.mirrorCells()),
                          shape.cells());
    });
    return all;
}

bool isFlat(const Cells& cells) {
    const Cell size = boundsOf(cells).size();
    return std::min({size.x, size.y, size.z}) <= 1;
}

std::vector<Cells> connectedParts(const Cells& cells) {
    std::vector<Cells> parts;
    for (std::set<Cell> left(cells.begin(), cells.end()); !left.empty();) {
        Cells part{left.extract(left.begin()).value()};
        for (std::size_t i = 0; i < part.size(); ++i) {
            for (const Cell step : faceSteps) {
                if (left.erase(part[i] + step) > 0)
                    part.push_back(part[i] + step);
            }
        }
        parts.push_back(sorted(std::move(part)));
    }
    std::ranges::sort(parts, {}, [](const Cells& part) { return std::pair(-std::ssize(part), part.front()); });
    return parts;
}

} // namespace cubewright
