#pragma once

#include "base/files/disk_error.h"
#include "base/support/job.h"
#include "twisty/tables/gate.h"
#include "twisty/tables/table_files.h"
#include "twisty/two_phase/phase1_table.h"
#include "twisty/two_phase/phase2_table.h"

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>

namespace cubewright::twisty {

/// The shallow tables are made in a moment and never stored. The deep ones prune more, and change no answer.
enum class TableDepth : std::uint8_t { Shallow, Deep };

struct PhaseTables {
    static constexpr std::array<TableFiles, 2> deepFiles{
        {{"phase1-v1", Phase1Table::entries / 2}, {"phase2-v1", Phase2Table::entries / 2}}};
    static constexpr std::size_t storedBytes = deepFiles[0].bytes + deepFiles[1].bytes;

    /// Null after a stop.
    static std::shared_ptr<const PhaseTables> build(TableDepth depth, const Job& job);
    /// The deep ones; null if they are missing or damaged, or after a stop.
    static std::shared_ptr<const PhaseTables> load(const Job& job);
    static bool areStored();

    explicit PhaseTables(TableDepth depth);

    TableDepth depth;
    Phase1Table phase1;
    Phase2Table phase2;
};

/// Holds the best tables that there are so far. Any thread may use it. Jobs hear of progress only while it builds.
class PhaseTableKeeper {
public:
    static PhaseTableKeeper& shared();

    /// The deep tables if they are in memory or on disk, else the shallow ones. Null after a stop.
    std::shared_ptr<const PhaseTables> get(const Job& job);
    /// Loads the deep tables, or builds and stores them. Meanwhile `get` goes on with the shallow ones.
    std::optional<DiskError> deepen(const Job& job, const StoringNotice& notice = {});
    bool isDeep() const;

private:
    std::shared_ptr<const PhaseTables> current() const;
    void offer(std::shared_ptr<const PhaseTables> tables);

    mutable std::mutex m_mutex;
    std::shared_ptr<const PhaseTables> m_tables;
    Gate m_firstTables;
    Gate m_deepening;
};

} // namespace cubewright::twisty
