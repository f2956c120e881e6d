#pragma once

#include "base/support/job.h"
#include "twisty/tables/list_store.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace cubewright::twisty {

/// Breadth-first search from entry 0 of a table that is laid out as groups of rows of columns, where a move takes all
/// of a row to one other row. Each row gathers its new entries from the lists of its neighbours' last ones. So the
/// work stays in the cache, no two threads write to one group, and the table is never read.
///
/// `Space` has `groups()`, the constants `rows`, `columns` and `moves`, and
/// - `neighbour(group, move)`, whose `.group` is where the move leads;
/// - `link(neighbour, row, move)`, whose `.row` is where it leads, and which maps a column there to its own.
template <typename Space>
class LayerSearch {
public:
    using Columns = std::span<const std::uint16_t>;

    explicit LayerSearch(const Space& space) : m_space(space), m_last(space.groups()), m_before(space.groups()) {}

    /// Calls `record(first entry of a row, columns, distance)` for all entries up to `depth`.
    template <typename Record>
    void run(int depth, const Job& job, const Record& record) {
        std::vector<std::uint32_t> onlyEntryZero(Space::rows + 1, 1);
        onlyEntryZero[0] = 0;
        m_last.set(0, std::array<std::uint16_t, 1>{}, std::move(onlyEntryZero));
        record(0, m_last[0].row(0), 0);
        for (int distance = 1; distance <= depth && !job.stopped(); ++distance) {
            Layer next(m_space.groups());
            const auto share = [&](int done) { return std::pow(growthOfWork, done - depth); };
            parallelFor(m_space.groups(), job.part(share(distance - 1), share(distance)), [&](std::size_t group) {
                std::vector<std::uint16_t> columns;
                std::vector<std::uint32_t> starts{0};
                gather(group, [&](std::size_t row, Columns found) {
                    record(((group * Space::rows) + row) * Space::columns, found, distance);
                    if (distance < depth) {
                        columns.insert(columns.end(), found.begin(), found.end());
                        starts.push_back(static_cast<std::uint32_t>(columns.size()));
                    }
                });
                if (!columns.empty())
                    next.set(group, columns, std::move(starts));
            });
            m_before = std::exchange(m_last, std::move(next));
        }
    }

private:
    /// The entries of one group at one distance.
    struct Block {
        Columns columns;
        std::vector<std::uint32_t> starts;

        Columns row(std::size_t row) const {
            return columns.empty() ? Columns() : columns.subspan(starts[row], starts[row + 1] - starts[row]);
        }
    };

    class Layer {
    public:
        explicit Layer(std::size_t groups) : m_blocks(groups) {}

        const Block& operator[](std::size_t group) const { return m_blocks[group]; }
        void set(std::size_t group, Columns columns, std::vector<std::uint32_t> starts) {
            m_blocks[group] = {m_store->keep(columns), std::move(starts)};
        }

    private:
        std::unique_ptr<ListStore> m_store = std::make_unique<ListStore>();
        std::vector<Block> m_blocks;
    };

    static constexpr double growthOfWork = 5; ///< from one layer to the next, roughly

    template <typename Take>
    void gather(std::size_t group, const Take& take) const {
        std::vector<std::pair<int, decltype(m_space.neighbour(0, 0))>> sources;
        for (int move = 0; move < Space::moves; ++move) {
            if (const auto neighbour = m_space.neighbour(group, move); !m_last[neighbour.group].columns.empty())
                sources.emplace_back(move, neighbour);
        }
        if (sources.empty())
            return;

        std::array<bool, Space::columns> seen{};
        std::array<std::uint16_t, Space::columns + 1> found;
        const auto mark = [&](Columns columns, bool value) {
            for (const std::uint16_t column : columns)
                seen[column] = value;
        };
        for (std::size_t row = 0; row < Space::rows; ++row) {
            // A neighbour of the last layer is new unless it is in that layer or the one before.
            mark(m_last[group].row(row), true);
            mark(m_before[group].row(row), true);
            std::size_t count = 0;
            for (const auto& [move, neighbour] : sources) {
                const auto link = m_space.link(neighbour, row, move);
                for (const std::uint16_t theirs : m_last[neighbour.group].row(link.row)) {
                    const std::uint16_t own = link(theirs);
                    found[count] = own;
                    count += std::exchange(seen[own], true) ? 0 : 1;
                }
            }
            const Columns fresh(found.data(), count);
            take(row, fresh);
            if (count > Space::columns / 32) {
                seen.fill(false);
            } else {
                for (const Columns columns : {fresh, m_last[group].row(row), m_before[group].row(row)})
                    mark(columns, false);
            }
        }
    }

    const Space& m_space;
    Layer m_last;
    Layer m_before;
};

} // namespace cubewright::twisty
