#include "packing/search.h"

#include "packing/scarcest_item.h"

#include <algorithm>

namespace cubewright {
namespace {

constexpr double widestUnit = 1.0 / 1024;
constexpr std::size_t wordsBetweenPulses = 32768;

/// Condensing costs a node for every few rows. It pays for columns of half the length and a bushy subtree; the
/// thresholds are the best on pentomino boxes, and the optimum is flat.
bool isWorthCondensing(const CoverMatrix& matrix, const Scarcest& scarcest) {
    return scarcest.options >= 6 && scarcest.liveRows >= 128 &&
           2 * CoverMatrix::wordsForRows(scarcest.liveRows) <= matrix.words();
}

bool isDueOnce(Copies left) {
    return left == Copies{1, 1};
}

} // namespace

Search::Search(const PlacementTable& table, const Supply& supplyWithGaps, const CoverMatrix& matrix,
               std::atomic<std::size_t>& nextUnit, Listener& listener)
    : m_table(table), m_wholeMatrix(matrix), m_nextUnit(nextUnit), m_listener(listener), m_left(supplyWithGaps),
      m_emptyCubes(static_cast<int>(table.cells().size())), m_openItems(wordsFor(matrix.items())),
      m_options(matrix.items()) {
    setFirstBits(m_openItems.data(), m_emptyCubes);
    for (int shape = 0; shape <= table.gap(); ++shape) {
        m_piecesLeft += shape == table.gap() ? 0 : m_left[shape].most;
        m_cubesDue += m_left[shape].least * table.kind(shape).volume;
        if (isDueOnce(m_left[shape]))
            flipBit(m_openItems.data(), matrix.itemOfShape(shape));
    }
    const std::size_t deepest = std::min(m_piecesLeft + m_left.back().most, m_emptyCubes);
    m_placed.reserve(deepest);
    // A mask for each depth, and one more in all for the condensed matrices, which halve at least.
    m_liveStack.resize((deepest + 2) * matrix.words());
}

void Search::run() {
    m_ownUnit = m_nextUnit++;
    m_wholeMatrix.allLive(m_liveStack.data());
    visit(m_wholeMatrix, m_liveStack.data(), {0, 1});
}

void Search::visit(const CoverMatrix& matrix, Word* live, Slice slice) {
    ++m_nodes;
    m_wordsSincePulse += matrix.words();
    if (m_wordsSincePulse >= wordsBetweenPulses) {
        m_wordsSincePulse = 0;
        m_running = m_listener.pulse(m_shareBehind);
    }
    if (m_piecesLeft == 0 || m_emptyCubes == 0) {
        reachEnd(slice);
        return;
    }
    const Scarcest scarcest = scarcestItem(matrix, live, m_openItems, m_options.data());
    if (scarcest.options == 0)
        return;
    if (!isWorthCondensing(matrix, scarcest)) {
        branch(matrix, live, scarcest.item, scarcest.options, slice);
        return;
    }
    if (m_condensedInUse == m_condensed.size())
        m_condensed.emplace_back();
    CoverMatrix& smaller = m_condensed[m_condensedInUse++];
    smaller.condense(matrix, live);
    smaller.allLive(live + matrix.words());
    branch(smaller, live + matrix.words(), scarcest.item, scarcest.options, slice);
    --m_condensedInUse;
}

void Search::branch(const CoverMatrix& matrix, Word* live, std::size_t item, std::size_t options, Slice slice) {
    Slice child{slice.start, slice.width == 0 ? 0 : slice.width / static_cast<double>(options)};
    const bool childrenAreUnits = slice.width > 0 && child.width < widestUnit;
    forEachCommonBit(matrix.column(item), live, matrix.words(), [&](std::size_t row) {
        if (!m_running)
            return;
        if (!childrenAreUnits) {
            tryPlacement(matrix, live, matrix.placement(row), child);
        } else if (entersNextUnit(child.start)) {
            tryPlacement(matrix, live, matrix.placement(row), {});
            leaveUnit();
        }
        child.start += child.width;
    });
}

void Search::tryPlacement(const CoverMatrix& matrix, Word* live, PlacementId id, Slice slice) {
    const int shape = m_table.shapeOf(id);
    const int volume = static_cast<int>(m_table.cubesOf(id).size());
    const Copies before = m_left[shape];
    const int dueVolume = before.least > 0 ? volume : 0;
    // A spare piece or a gap must leave room for what is due.
    if (m_cubesDue - dueVolume > m_emptyCubes - volume)
        return;
    const Copies after{std::max(before.least - 1, 0), before.most - 1};
    const int pieces = shape == m_table.gap() ? 0 : 1;

    m_left[shape] = after;
    m_piecesLeft -= pieces;
    m_emptyCubes -= volume;
    m_cubesDue -= dueVolume;
    m_placed.push_back(id);
    flipOpenItems(id, before, after);

    Word* const liveAfter = live + matrix.words();
    matrix.liveAfter(id, after.most == 0, live, liveAfter);
    visit(matrix, liveAfter, slice);

    flipOpenItems(id, before, after);
    m_placed.pop_back();
    m_cubesDue += dueVolume;
    m_emptyCubes += volume;
    m_piecesLeft += pieces;
    m_left[shape] = before;
}

void Search::flipOpenItems(PlacementId id, Copies before, Copies after) {
    Word* const open = m_openItems.data();
    m_table.flipCubes(id, open);
    if (isDueOnce(before) != isDueOnce(after))
        flipBit(open, m_wholeMatrix.itemOfShape(m_table.shapeOf(id)));
}

/// No piece or no room is left. What is still empty becomes gaps, if it may.
void Search::reachEnd(Slice slice) {
    for (std::size_t cube = 0; m_emptyCubes > 0 && cube < m_table.cells().size(); ++cube) {
        if (hasBit(m_openItems.data(), cube) && !m_table.optionalCubes()[cube])
            return;
    }
    const bool isOwnUnit = slice.width > 0;
    if (!m_running || (isOwnUnit && !entersNextUnit(slice.start)))
        return;
    m_running = m_listener.found(m_ownUnit, m_placed);
    if (isOwnUnit)
        leaveUnit();
}

bool Search::entersNextUnit(double start) {
    m_shareBehind = start;
    return m_unitsMet++ == m_ownUnit;
}

void Search::leaveUnit() {
    m_listener.finished(m_ownUnit);
    m_ownUnit = m_nextUnit++;
}

} // namespace cubewright
