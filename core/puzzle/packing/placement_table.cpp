#include "puzzle/packing/placement_table.h"

#include <algorithm>

namespace cubewright {
namespace {

int colourOf(Cell cell) {
    return (cell.x + cell.y + cell.z) % 2 == 0 ? 1 : -1;
}

std::vector<std::array<int, 6>> neighboursOf(const Cells& cells) {
    std::vector<std::array<int, 6>> neighbours(cells.size());
    for (std::size_t cube = 0; cube < cells.size(); ++cube) {
        for (std::size_t face = 0; face < faceSteps.size(); ++face)
            neighbours[cube][face] = indexOf(cells, cells[cube] + faceSteps[face]);
    }
    return neighbours;
}

} // namespace

PlacementTable::PlacementTable(const Target& target, const std::vector<Shape>& shapes) : m_cells(target.cells()) {
    for (const Cell cell : m_cells)
        m_imbalance += colourOf(cell);
    const auto neighbours = neighboursOf(m_cells);
    const std::vector<int> twins = mirrorTwins(shapes);
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        beginKind(shapes[shape].volume(), twins[shape]);
        addPlacementsOf(shapes[shape], neighbours);
    }
    beginKind(1, static_cast<int>(shapes.size()));
    for (const Cell cell : sorted(target.optional))
        addPlacement(std::array{static_cast<CubeIndex>(indexOf(m_cells, cell))});
    findSymmetries();
}

Supply PlacementTable::withGaps(Supply supply) const {
    Copies gaps{static_cast<int>(m_cells.size()), static_cast<int>(m_cells.size())};
    for (int shape = 0; shape < gap(); ++shape) {
        gaps.least -= supply[shape].most * kind(shape).volume;
        gaps.most -= supply[shape].least * kind(shape).volume;
    }
    supply.push_back({std::max(gaps.least, 0), std::min(gaps.most, static_cast<int>(kind(gap()).placements()))});
    return supply;
}

Cells PlacementTable::cellsOf(PlacementId id) const {
    Cells cells;
    cells.reserve(cubesOf(id).size());
    for (const CubeIndex cube : cubesOf(id))
        cells.push_back(m_cells[cube]);
    return sorted(std::move(cells));
}

void PlacementTable::beginKind(int volume, int twin) {
    const auto next = static_cast<PlacementId>(size());
    m_kinds.push_back({.volume = volume, .twin = twin, .first = next, .end = next});
}

void PlacementTable::addPlacement(std::span<const CubeIndex> cubes) {
    m_placements.push_back({static_cast<std::uint32_t>(m_cubes.size()), static_cast<std::uint16_t>(cubes.size()),
                            static_cast<std::uint16_t>(m_kinds.size() - 1)});
    m_cubes.insert(m_cubes.end(), cubes.begin(), cubes.end());
    const std::size_t mask = m_masks.size();
    m_masks.resize(mask + wordsFor(m_cells.size()));
    Kind& current = m_kinds.back();
    ++current.end;
    int balance = 0;
    for (const CubeIndex cube : cubes) {
        flipBit(&m_masks[mask], cube);
        current.reach[cube] = true;
        balance += colourOf(m_cells[cube]);
    }
    if (std::ranges::find(current.imbalances, balance) == current.imbalances.end())
        current.imbalances.push_back(balance);
}

void PlacementTable::addPlacementsOf(const Shape& shape, const std::vector<std::array<int, 6>>& neighbours) {
    std::vector<CubeIndex> cubes(shape.volume());
    for (const Orientation& orientation : shape.orientations()) {
        for (std::size_t start = 0; start < m_cells.size(); ++start) {
            cubes[0] = static_cast<CubeIndex>(start);
            std::size_t reached = 1;
            for (const auto [from, face] : orientation.walk) {
                const int next = neighbours[cubes[from]][face];
                if (next < 0)
                    break;
                cubes[reached++] = static_cast<CubeIndex>(next);
            }
            if (reached == cubes.size())
                addPlacement(cubes);
        }
    }
}

void PlacementTable::findSymmetries() {
    const Bounds box = boundsOf(m_cells);
    for (const Isometry& isometry : isometries()) {
        const Cell shift = box.low - boundsOf({isometry(box.low), isometry(box.high)}).low;
        Symmetry symmetry{.reflects = isometry.reflects()};
        for (std::size_t cube = 0; cube < m_cells.size(); ++cube) {
            const int image = indexOf(m_cells, isometry(m_cells[cube]) + shift);
            if (image < 0 || optionalCubes()[image] != optionalCubes()[cube])
                break;
            symmetry.image.push_back(static_cast<CubeIndex>(image));
        }
        if (symmetry.image.size() == m_cells.size())
            m_symmetries.push_back(std::move(symmetry));
    }
}

} // namespace cubewright
