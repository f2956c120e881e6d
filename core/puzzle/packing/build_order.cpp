#include "puzzle/packing/build_order.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace cubewright {
namespace {

/// For each part, those that have a cube next above one of its own.
std::vector<std::vector<std::size_t>> partsAbove(const Solution& solution) {
    std::vector<std::pair<Cell, std::size_t>> byColumn;
    for (std::size_t part = 0; part < solution.size(); ++part) {
        for (const Cell cell : solution[part].cells)
            byColumn.emplace_back(Cell{cell.x, cell.z, cell.y}, part);
    }
    std::ranges::sort(byColumn);
    std::vector<std::vector<std::size_t>> above(solution.size());
    for (std::size_t i = 1; i < byColumn.size(); ++i) {
        const auto& [lowerPlace, lower] = byColumn[i - 1];
        const auto& [upperPlace, upper] = byColumn[i];
        if (lowerPlace.x == upperPlace.x && lowerPlace.y == upperPlace.y && lower != upper)
            above[lower].push_back(upper);
    }
    return above;
}

} // namespace

bool sortIntoBuildOrder(Solution& solution) {
    const auto above = partsAbove(solution);
    std::vector<int> waitsFor(solution.size());
    for (const auto& uppers : above) {
        for (const std::size_t upper : uppers)
            ++waitsFor[upper];
    }
    // Low before high, and the back before the front, where it would hide the next piece from the builder.
    std::set<std::tuple<int, int, int, std::size_t>> ready;
    const auto release = [&](std::size_t part) {
        const Bounds box = boundsOf(solution[part].cells);
        ready.emplace(box.low.y, box.low.z + box.high.z, box.low.x + box.high.x, part);
    };
    for (std::size_t part = 0; part < solution.size(); ++part) {
        if (waitsFor[part] == 0)
            release(part);
    }
    Solution ordered;
    while (!ready.empty()) {
        const std::size_t part = std::get<std::size_t>(ready.extract(ready.begin()).value());
        ordered.push_back(solution[part]);
        for (const std::size_t upper : above[part]) {
            if (--waitsFor[upper] == 0)
                release(upper);
        }
    }
    if (ordered.size() < solution.size())
        return false;
    solution = std::move(ordered);
    return true;
}

bool fallsApart(const Solution& solution) {
    std::vector<Bounds> boxes;
    for (const Part& part : solution)
        boxes.push_back(boundsOf(part.cells));
    for (int axis = 0; axis < 3 && !boxes.empty(); ++axis) {
        std::ranges::sort(boxes, {}, [&](const Bounds& box) { return box.low[axis]; });
        int reach = boxes.front().high[axis];
        for (const Bounds& box : boxes) {
            if (box.low[axis] > reach)
                return true;
            reach = std::max(reach, box.high[axis]);
        }
    }
    return false;
}

} // namespace cubewright
