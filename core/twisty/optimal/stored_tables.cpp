#include "twisty/optimal/stored_tables.h"

#include "twisty/optimal/filter_keeper.h"
#include "twisty/two_phase/phase_tables.h"

#include <algorithm>

namespace cubewright::twisty {

std::vector<TableInfo> listTables() {
    return {{TableSet::TwoPhase, "two-phase", PhaseTables::storedBytes},
            {TableSet::Optimal, "optimal", FarFilters::storedBytes}};
}

TableCondition conditionOf(TableSet set, const Job& job) {
    const auto& files = set == TableSet::TwoPhase ? PhaseTables::deepFiles : FarFilters::files;
    return std::max(files[0].check(job), files[1].check(job));
}

std::optional<DiskError> buildTables(TableSet set, const Job& job) {
    return set == TableSet::TwoPhase ? PhaseTableKeeper::shared().deepen(job) : FilterKeeper::shared().keepOnDisk(job);
}

} // namespace cubewright::twisty
