#include "puzzle/packing/solution_class.h"

#include <algorithm>
#include <utility>

namespace cubewright {
namespace {

/// Puts the image of `owners` in place of `least`, if it is less. Most images lose at one of their first cubes.
void lowerTo(Division& least, const Division& owners, const Symmetry& symmetry, std::vector<std::uint16_t>& numbers) {
    std::ranges::fill(numbers, 0);
    std::uint16_t parts = 0;
    bool isLess = false;
    for (std::size_t cube = 0; cube < owners.size(); ++cube) {
        const std::uint16_t owner = owners[symmetry.image[cube]];
        if (owner != 0 && numbers[owner] == 0)
            numbers[owner] = ++parts;
        if (!isLess && numbers[owner] > least[cube])
            return;
        isLess = isLess || numbers[owner] < least[cube];
        least[cube] = numbers[owner];
    }
}

Division ownersOf(const Solution& solution, const Cells& cells) {
    Division owners(cells.size());
    for (std::size_t part = 0; part < solution.size(); ++part) {
        for (const Cell cell : solution[part].cells)
            owners[indexOf(cells, cell)] = static_cast<std::uint16_t>(part + 1);
    }
    return owners;
}

} // namespace

Division classOf(const Solution& solution, const PlacementTable& table) {
    const Division owners = ownersOf(solution, table.cells());
    std::vector<std::uint16_t> numbers(solution.size() + 1);
    Division least(owners.size(), static_cast<std::uint16_t>(numbers.size()));
    for (const Symmetry& symmetry : table.symmetries())
        lowerTo(least, owners, symmetry, numbers);
    return least;
}

Solution solutionFrom(const Division& division, const Puzzle& puzzle) {
    const Cells cells = puzzle.target.cells();
    Solution solution;
    for (std::size_t cube = 0; cube < cells.size(); ++cube) {
        if (division[cube] > solution.size())
            solution.emplace_back();
        if (division[cube] != 0)
            solution[division[cube] - 1].cells.push_back(cells[cube]);
    }
    for (Part& part : solution)
        part.shape = static_cast<int>(std::ranges::find(puzzle.shapes, Shape(part.cells)) - puzzle.shapes.begin());
    return solution;
}

SolutionSieve::SolutionSieve(const Target& target, std::size_t most)
    : m_cells(target.cells()), m_symmetries(PlacementTable(target, {}).symmetries()), m_most(most) {}

void SolutionSieve::add(const Solution& solution) {
    const Division owners = ownersOf(solution, m_cells);
    std::vector<std::uint16_t> numbers(solution.size() + 1);
    Division own(m_cells.size(), static_cast<std::uint16_t>(numbers.size()));
    lowerTo(own, owners, m_symmetries.front(), numbers);
    if (++m_arrangements <= m_most)
        m_picks.front().push_back(own);

    // A mirror image that needs pieces which the puzzle lacks never comes up, but names the class as well as any other.
    Division least = own;
    for (const bool reflects : {false, true}) {
        for (const Symmetry& symmetry : m_symmetries) {
            if (symmetry.reflects == reflects)
                lowerTo(least, owners, symmetry, numbers);
        }
        std::set<Division>& classes = m_classes[reflects ? 1 : 0];
        if (classes.size() >= m_most)
            continue;
        if (!classes.insert(least).second)
            return;
        m_picks[reflects ? 2 : 1].push_back(own);
    }
}

SolutionSieve::Picks SolutionSieve::takePicks() {
    return std::exchange(m_picks, {});
}

} // namespace cubewright
