#include "support/brute/brute_force.h"

#include <algorithm>
#include <map>

namespace cubewright::testing::brute {
namespace {

using Mask = std::uint64_t;

struct Placement {
    std::size_t shape = 0;
    Mask mask = 0;
    Cells cells;
};

Mask bit(std::size_t cube) {
    return Mask{1} << cube;
}

std::vector<Placement> placementsIn(const Puzzle& puzzle) {
    const Cells room = puzzle.target.cells();
    std::vector<Placement> placements;
    for (std::size_t shape = 0; shape < puzzle.shapes.size(); ++shape) {
        std::set<Cells> turned;
        for (const Isometry& rotation : rotations())
            turned.insert(normalised(rotation(puzzle.shapes[shape].cells())));
        for (const Cells& cells : turned) {
            for (const Cell anchor : room) {
                Placement placement{.shape = shape, .cells = moved(cells, anchor - cells.front())};
                if (!std::ranges::includes(room, placement.cells))
                    continue;
                for (const Cell cell : placement.cells)
                    placement.mask |= bit(indexOf(room, cell));
                placements.push_back(std::move(placement));
            }
        }
    }
    return placements;
}

class Packer {
public:
    explicit Packer(const Puzzle& puzzle)
        : m_puzzle(puzzle), m_room(puzzle.target.cells()), m_startingAt(m_room.size()), m_used(puzzle.shapes.size()) {
        for (const Placement& placement : placementsIn(puzzle))
            m_startingAt[indexOf(m_room, placement.cells.front())].push_back(placement);
        fill(0, 0);
    }

    const std::set<Packing>& found() const { return m_found; }

private:
    void fill(std::size_t cube, Mask covered) {
        if (cube == m_room.size()) {
            if (std::ranges::equal(m_used, m_puzzle.supply, std::greater_equal{}, {}, &Copies::least))
                m_found.emplace(m_parts.begin(), m_parts.end());
            return;
        }
        if ((covered & bit(cube)) != 0 || std::ranges::count(m_puzzle.target.optional, m_room[cube]) > 0)
            fill(cube + 1, covered);
        for (const Placement& placement : m_startingAt[cube]) {
            if ((placement.mask & covered) != 0 || m_used[placement.shape] == m_puzzle.supply[placement.shape].most)
                continue;
            ++m_used[placement.shape];
            m_parts.push_back(placement.cells);
            fill(cube + 1, covered | placement.mask);
            m_parts.pop_back();
            --m_used[placement.shape];
        }
    }

    const Puzzle& m_puzzle;
    Cells m_room;
    std::vector<std::vector<Placement>> m_startingAt;
    std::vector<int> m_used;
    std::vector<Cells> m_parts;
    std::set<Packing> m_found;
};

std::uint64_t classesOf(std::set<Packing> unseen, const Target& target, std::span<const Isometry> group) {
    const Cells room = target.cells();
    std::uint64_t classes = 0;
    for (; !unseen.empty(); ++classes) {
        const Packing one = *unseen.begin();
        for (const Isometry& isometry : group) {
            const Cell shift = boundsOf(room).low - boundsOf(isometry(room)).low;
            const auto imageOf = [&](const Cells& cells) { return sorted(moved(isometry(cells), shift)); };
            if (imageOf(room) != room || imageOf(target.required) != sorted(target.required))
                continue;
            Packing image;
            for (const Cells& part : one)
                image.insert(imageOf(part));
            unseen.erase(image);
        }
    }
    return classes;
}

struct Outlook {
    double tries = 0;
    bool solvable = false;
};

using Outlooks = std::map<std::pair<Mask, Supply>, Outlook>;

Outlook outlookOf(std::vector<const Placement*> fitting, Mask empty, Supply& hand, Outlooks& known) {
    if (empty == 0)
        return {.solvable = true};
    if (const auto found = known.find({empty, hand}); found != known.end())
        return found->second;
    std::erase_if(fitting,
                  [&](const Placement* one) { return (one->mask & ~empty) != 0 || hand[one->shape].most == 0; });
    std::map<std::size_t, std::vector<std::vector<const Placement*>>> choicesByNumber;
    for (std::size_t cube = 0; bit(cube) <= empty; ++cube) {
        if ((empty & bit(cube)) == 0)
            continue;
        std::vector<const Placement*> covering = fitting;
        std::erase_if(covering, [&](const Placement* one) { return (one->mask & bit(cube)) == 0; });
        choicesByNumber[covering.size()].push_back(covering);
    }
    const auto& scarcest = choicesByNumber.begin()->second;
    Outlook mean;
    for (const std::vector<const Placement*>& choices : scarcest) {
        std::vector<Outlook> outlooks;
        for (const Placement* placement : choices) {
            --hand[placement->shape].most;
            outlooks.push_back(outlookOf(fitting, empty & ~placement->mask, hand, known));
            ++hand[placement->shape].most;
        }
        // A placement is tried if it comes before every good one other than itself.
        const auto good = static_cast<double>(std::ranges::count(outlooks, true, &Outlook::solvable));
        for (const Outlook& after : outlooks)
            mean.tries += (1 + after.tries) / (after.solvable ? good : good + 1) / static_cast<double>(scarcest.size());
        mean.solvable = good > 0;
    }
    return known[{empty, hand}] = mean;
}

} // namespace

Packing packingOf(const Solution& solution) {
    Packing packing;
    for (const Part& part : solution)
        packing.insert(part.cells);
    return packing;
}

std::set<Packing> packings(const Puzzle& puzzle) {
    return Packer(puzzle).found();
}

Counts counts(const Puzzle& puzzle) {
    const std::set<Packing> all = packings(puzzle);
    return {all.size(), classesOf(all, puzzle.target, rotations()), classesOf(all, puzzle.target, isometries())};
}

double effort(const Puzzle& puzzle) {
    Supply hand = puzzle.supply;
    const std::vector<Placement> placements = placementsIn(puzzle);
    std::vector<const Placement*> all;
    all.reserve(placements.size());
    for (const Placement& placement : placements)
        all.push_back(&placement);
    Outlooks known;
    return outlookOf(all, bit(puzzle.target.required.size()) - 1, hand, known).tries;
}

bool canBeLoweredInOrder(const std::vector<Cells>& parts) {
    Cells placed;
    for (const Cells& part : parts) {
        for (const Cell cell : part) {
            const auto blocks = [&](Cell other) { return other.x == cell.x && other.z == cell.z && other.y > cell.y; };
            if (std::ranges::any_of(placed, blocks))
                return false;
        }
        placed.insert(placed.end(), part.begin(), part.end());
    }
    return true;
}

bool isBuildable(const Packing& packing) {
    std::vector<Cells> order(packing.begin(), packing.end());
    do {
        if (canBeLoweredInOrder(order))
            return true;
    } while (std::ranges::next_permutation(order).found);
    return false;
}

} // namespace cubewright::testing::brute
