#pragma once

#include "base/support/job.h"
#include "twisty/tables/layer_search.h"
#include "twisty/tables/table.h"
#include "twisty/two_phase/move_mask.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace cubewright::twisty {

/// For each entry, the moves that it needs to reach the goal, known up to a depth. Entries hold how far they are
/// inside that depth, so that the many beyond it stay zero: a shallow table is built in a moment.
class DistanceTable {
public:
    DistanceTable(std::size_t entries, int depth) : m_table(entries / 2), m_depth(depth) {}

    int depth() const { return m_depth; }
    /// Exact up to the depth, and one more for all beyond.
    int atLeast(std::size_t entry) const { return m_depth + 1 - m_table.nibble(entry); }
    void prefetch(std::size_t entry) const { m_table.prefetchNibble(entry); }
    void set(std::size_t entry, int distance) { m_table.setNibble(entry, m_depth + 1 - distance); }

    /// Those of the moves after which `bound` more may be enough.
    template <typename EntryAfter>
    MoveMask within(int bound, MoveMask moves, const EntryAfter& entryAfter) const {
        if (bound > m_depth)
            return moves;
        // All are fetched before any is read, so that the waits for memory overlap.
        std::array<std::size_t, moveCount> entries;
        for (const Move move : moves) {
            entries[move.index] = entryAfter(move);
            prefetch(entries[move.index]);
        }
        MoveMask near;
        for (const Move move : moves)
            near.addIf(atLeast(entries[move.index]) <= bound, move);
        return near;
    }

    template <typename Space>
    void build(const Space& space, const Job& job) {
        LayerSearch(space).run(m_depth, job, [&](std::size_t row, std::span<const std::uint16_t> found, int distance) {
            for (const std::uint16_t column : found)
                set(row + column, distance);
        });
    }

    std::span<std::uint8_t> bytes() { return m_table.bytes(); }
    std::span<const std::uint8_t> bytes() const { return m_table.bytes(); }

private:
    Table m_table;
    int m_depth;
};

} // namespace cubewright::twisty
