#include "twisty/optimal/far_filters.h"

#include "twisty/tables/layer_search.h"

#include <cstdint>
#include <span>

namespace cubewright::twisty {

struct FarFilters::Space : EdgeSpace {
    const FarFilters& filters;

    std::size_t groups() const { return filters.m_corners.representatives.size(); }
    SymmetryGroups::Member neighbour(std::size_t group, int move) const {
        const FineCosets& fine = FineCosets::shared();
        const Cubies state = stateWithCorners(filters.m_corners.representatives[group]);
        return filters.cornersOf(fine.after(fine.of(state), Move::at(move)));
    }
};

FarFilters::FarFilters(int depth)
    : m_depth(depth), m_corners(twistCount * splitCount, stateWithCorners,
                                [](const Cubies& state) { return FineCosets::shared().of(state).corners(); }) {}

void FarFilters::build(const Job& job) {
    const Space space{{}, *this};
    LayerSearch(space).run(m_depth, job, [&](std::size_t row, std::span<const std::uint16_t> flips, int distance) {
        for (const std::uint16_t flip : flips)
            outer.setBit(row + flip);
        if (distance == m_depth)
            return;
        for (const std::uint16_t flip : flips)
            inner.setBit((row + flip) / innerSharing);
    });
}

} // namespace cubewright::twisty
