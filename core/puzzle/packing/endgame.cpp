#include "puzzle/packing/endgame.h"

#include <algorithm>

namespace cubewright {

Endgame::Endgame(const PlacementTable& table, Host& host, std::uint64_t& nodesToPulse)
    : m_table(table), m_host(host), m_nodesToPulse(nodesToPulse), m_filter(rowFilters().back()) {}

bool Endgame::suits(int emptyCubes, const Supply& left, std::size_t liveRows) {
    const auto isLeft = [](Copies copies) { return copies.most > 0; };
    const auto isExact = [](Copies copies) { return copies.least == copies.most; };
    return emptyCubes < static_cast<int>(mostItems) && liveRows <= mostRows && std::ranges::all_of(left, isExact) &&
           emptyCubes + std::ranges::count_if(left, isLeft) <= static_cast<int>(mostItems);
}

void Endgame::run(const CoverMatrix& matrix, const Word* live, const Word* openItems, const Supply& left,
                  std::size_t item) {
    const RowFilter::Request open = numberItems(openItems, left);
    const std::size_t longestList = 2 * (std::min(matrix.rows(), mostRows) + RowFilter::padding);
    m_lists.resize(std::max(m_lists.size(), (std::popcount(m_cubeItems) + 1) * longestList));

    m_placements.clear();
    Word* end = m_lists.data();
    forEachBit(live, matrix.words(), [&](std::size_t row) { *end++ = rowOf(matrix.placement(row)); });
    Narrowed list{.rows = static_cast<std::uint32_t>(m_placements.size())};
    end = std::fill_n(end, RowFilter::padding, ~Word{0});
    const Word* row = m_lists.data();
    forEachBit(live, matrix.words(), [&](std::size_t inMatrix) {
        end[list.options] = *row++;
        list.options += hasBit(matrix.column(item), inMatrix) ? 1 : 0;
    });
    branch(m_lists.data(), list, open.due, open.branchable, 0);
}

/// Gives a bit to each empty cube, and then to each shape that is left.
RowFilter::Request Endgame::numberItems(const Word* openItems, const Supply& left) {
    const std::size_t cubes = m_table.cells().size();
    m_bitOfCube.resize(cubes);
    m_bitOfShape.resize(left.size());
    std::size_t items = 0;
    forEachBit(openItems, wordsFor(cubes), [&](std::size_t item) {
        if (item < cubes)
            m_bitOfCube[item] = Word{1} << items++;
    });
    m_cubeItems = (Word{1} << items) - 1;
    RowFilter::Request open{.due = m_cubeItems, .branchable = m_cubeItems};
    for (std::size_t shape = 0; shape < left.size(); ++shape) {
        if (left[shape].most == 0)
            continue;
        m_copies[items] = left[shape].most;
        m_bitOfShape[shape] = Word{1} << items++;
        open.due |= m_bitOfShape[shape];
        open.branchable |= left[shape].most == 1 ? m_bitOfShape[shape] : 0;
    }
    return open;
}

Word Endgame::rowOf(PlacementId id) {
    Word row = m_placements.size() << mostItems | m_bitOfShape[m_table.shapeOf(id)];
    for (const CubeIndex cube : m_table.cubesOf(id))
        row |= m_bitOfCube[cube];
    m_placements.push_back(id);
    return row;
}

bool Endgame::branch(Word* rows, Narrowed list, Word due, Word branchable, std::size_t depth) {
    Word* const options = rows + list.rows + RowFilter::padding;
    Word* const below = options + list.options;
    for (const Word option : std::span(options, list.options)) {
        if (--m_nodesToPulse == 0 && !m_host.pulse())
            return false;
        m_placedRows[depth] = option;
        const Word shape = option & due & ~m_cubeItems;
        int& copies = m_copies[std::countr_zero(shape)];
        --copies;
        const Word clash = (option & m_cubeItems) | (copies == 0 ? shape : 0);
        const RowFilter::Request request{clash, due & ~clash, (branchable & ~clash) | (copies == 1 ? shape : 0)};
        if (request.due == 0) {
            if (!report(depth + 1))
                return false;
        } else if (const Narrowed next = m_filter.narrow(rows, list.rows, request, below); next.options > 0) {
            if (!branch(below, next, request.due, request.branchable, depth + 1))
                return false;
        }
        ++copies;
    }
    return true;
}

bool Endgame::report(std::size_t depth) {
    std::array<PlacementId, mostItems> placed;
    for (std::size_t i = 0; i < depth; ++i)
        placed[i] = m_placements[m_placedRows[i] >> mostItems];
    return m_host.foundBelow(std::span(placed).first(depth));
}

} // namespace cubewright
