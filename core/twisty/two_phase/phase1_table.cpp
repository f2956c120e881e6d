#include "twisty/two_phase/phase1_table.h"

#include <cstdint>

namespace cubewright::twisty {
namespace {

struct TwistSpace : EdgeSpace {
    const SymmetryGroups& twists;

    std::size_t groups() const { return twists.representatives.size(); }
    SymmetryGroups::Member neighbour(std::size_t group, int move) const {
        const Coset coset{.twist = static_cast<std::uint16_t>(twists.representatives[group])};
        return twists.members[Cosets::shared().after(coset, Move::at(move)).twist];
    }
};

} // namespace

Phase1Table::Phase1Table(int depth) : distances(entries, depth), m_twists(twistCount, stateWithTwist, twistOf) {}

void Phase1Table::build(const Job& job) {
    distances.build(TwistSpace{{}, m_twists}, job);
}

} // namespace cubewright::twisty
