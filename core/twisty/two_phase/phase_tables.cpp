#include "twisty/two_phase/phase_tables.h"

#include "twisty/two_phase/near_states.h"

#include <algorithm>
#include <utility>

namespace cubewright::twisty {

// Deeper would gain little: nearly all other cosets are at 10, and phase 2 is seldom allowed more than 11 moves.
PhaseTables::PhaseTables(TableDepth depth)
    : depth(depth), phase1(depth == TableDepth::Deep ? 9 : 7), phase2(depth == TableDepth::Deep ? 11 : 9) {}

std::shared_ptr<const PhaseTables> PhaseTables::build(TableDepth depth, const Job& job) {
    const auto tables = std::make_shared<PhaseTables>(depth);
    tables->phase1.build(job.part(0, 0.6));
    tables->phase2.build(job.part(0.6, 1));
    return job.stopped() ? nullptr : tables;
}

std::shared_ptr<const PhaseTables> PhaseTables::load(const Job& job) {
    if (!areStored())
        return nullptr;
    const Job quiet{job.threads, job.stop};
    const auto tables = std::make_shared<PhaseTables>(TableDepth::Deep);
    const bool sound = deepFiles[0].load(tables->phase1.distances.bytes(), quiet) &&
                       deepFiles[1].load(tables->phase2.distances.bytes(), quiet);
    return sound ? tables : nullptr;
}

bool PhaseTables::areStored() {
    return std::ranges::all_of(deepFiles, &TableFiles::exist);
}

PhaseTableKeeper& PhaseTableKeeper::shared() {
    static PhaseTableKeeper keeper;
    return keeper;
}

std::shared_ptr<const PhaseTables> PhaseTableKeeper::get(const Job& job) {
    if (auto tables = current())
        return tables;
    m_firstTables.pass(job, [&] {
        if (!current())
            offer(PhaseTables::load(job));
        if (!current() && !job.stopped()) {
            offer(PhaseTables::build(TableDepth::Shallow, job));
            job.report(1);
        }
    });
    return current();
}

std::optional<DiskError> PhaseTableKeeper::deepen(const Job& job, const StoringNotice& notice) {
    std::optional<DiskError> error;
    m_deepening.pass(job, [&] {
        if (!isDeep())
            offer(PhaseTables::load(job));
        if (isDeep() && PhaseTables::areStored())
            return;
        if (notice && !job.stopped())
            notice(PhaseTables::storedBytes);
        if (!isDeep() && !job.stopped())
            offer(PhaseTables::build(TableDepth::Deep, job.part(0, 0.8)));
        if (job.stopped())
            return;
        const auto tables = current();
        error = PhaseTables::deepFiles[0].store(tables->phase1.distances.bytes(), job.part(0.8, 0.9));
        if (!error)
            error = PhaseTables::deepFiles[1].store(tables->phase2.distances.bytes(), job.part(0.9, 1));
        job.report(1);
    });
    return error;
}

bool PhaseTableKeeper::isDeep() const {
    const auto tables = current();
    return tables && tables->depth == TableDepth::Deep;
}

std::shared_ptr<const PhaseTables> PhaseTableKeeper::current() const {
    const std::scoped_lock lock(m_mutex);
    return m_tables;
}

void PhaseTableKeeper::offer(std::shared_ptr<const PhaseTables> tables) {
    if (!tables)
        return;
    NearStates::shared(); // made now, so that it does not count against the first search
    const std::scoped_lock lock(m_mutex);
    if (!m_tables || m_tables->depth < tables->depth)
        std::swap(m_tables, tables);
}

} // namespace cubewright::twisty
