#include "puzzle/packing/cover_matrix.h"

#include <algorithm>
#include <numeric>

namespace cubewright {

CoverMatrix::CoverMatrix(const PlacementTable& table, const Supply& supply)
    : m_table(&table), m_itemOfShape(supply.size()), m_items(table.cells().size()),
      m_rows(placementsFor(table, supply)) {
    for (std::size_t shape = 0; shape < supply.size(); ++shape) {
        if (supply[shape].most > 0)
            m_itemOfShape[shape] = static_cast<std::uint16_t>(m_items++);
    }
    fillColumns();
}

void CoverMatrix::condense(const CoverMatrix& larger, const Word* live) {
    m_table = larger.m_table;
    m_itemOfShape = larger.m_itemOfShape;
    m_items = larger.m_items;
    m_rows.clear();
    forEachBit(live, larger.words(), [&](std::size_t row) { m_rows.push_back(larger.placement(row)); });
    fillColumns();
}

std::size_t CoverMatrix::rowOf(PlacementId id) const {
    return std::ranges::lower_bound(m_rows, id) - m_rows.begin();
}

void CoverMatrix::allLive(Word* live) const {
    std::fill_n(live, m_words, Word{0});
    setFirstBits(live, rows());
}

void CoverMatrix::fillColumns() {
    const std::size_t words = m_words = wordsForRows(rows());
    m_columns.assign(m_items * words, 0);
    for (std::size_t row = 0, end = rows(); row < end; ++row) {
        Word* const top = m_columns.data() + row / wordBits;
        const Word bit = Word{1} << (row % wordBits);
        for (const CubeIndex cube : m_table->cubesOf(m_rows[row]))
            top[cube * words] |= bit;
        top[itemOfShape(m_table->shapeOf(m_rows[row])) * words] |= bit;
    }
}

std::vector<PlacementId> placementsFor(const PlacementTable& table, const Supply& supply) {
    std::vector<PlacementId> ids;
    for (int shape = 0; shape < std::ssize(supply); ++shape) {
        if (supply[shape].most > 0) {
            const auto added = ids.insert(ids.end(), table.kind(shape).placements(), 0);
            std::iota(added, ids.end(), table.kind(shape).first);
        }
    }
    return ids;
}

std::size_t countPlacements(const PlacementTable& table, const Supply& supply) {
    std::size_t count = 0;
    for (int shape = 0; shape < std::ssize(supply); ++shape)
        count += supply[shape].most > 0 ? table.kind(shape).placements() : 0;
    return count;
}

std::uint64_t costOfAStep(const PlacementTable& table, const Supply& supply) {
    constexpr std::size_t wordsOfASmallMatrix = 2048;
    return 1 + table.cells().size() * wordsFor(countPlacements(table, supply)) / wordsOfASmallMatrix;
}

} // namespace cubewright
