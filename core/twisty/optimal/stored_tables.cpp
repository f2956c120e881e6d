#include "twisty/optimal/stored_tables.h"

#include "twisty/optimal/filter_keeper.h"
#include "twisty/two_phase/phase_tables.h"

namespace cubewright::twisty {

std::vector<TableInfo> listTables() {
    return {{TableSet::TwoPhase, "two-phase", PhaseTables::deepFiles[0].bytes + PhaseTables::deepFiles[1].bytes,
             PhaseTables::areStored()},
            {TableSet::Optimal, "optimal", FarFilters::files[0].bytes + FarFilters::files[1].bytes,
             FilterKeeper::areStored()}};
}

std::optional<DiskError> buildTables(TableSet set, const Job& job) {
    return set == TableSet::TwoPhase ? PhaseTableKeeper::shared().deepen(job) : FilterKeeper::shared().keepOnDisk(job);
}

} // namespace cubewright::twisty
