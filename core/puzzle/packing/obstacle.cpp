#include "puzzle/packing/obstacle.h"

namespace cubewright {
namespace {

/// Whether the pieces and gaps can add up to the target's surplus of dark cubes over light ones.
bool balances(const PlacementTable& table, const Supply& supplyWithGaps) {
    constexpr int zero = Target::maxCubes;
    std::bitset<2 * zero + 1> sums;
    sums[zero] = true;
    for (int shape = 0; shape <= table.gap(); ++shape) {
        for (int copy = 0; copy < supplyWithGaps[shape].most; ++copy) {
            auto next = copy < supplyWithGaps[shape].least ? decltype(sums){} : sums;
            for (const int imbalance : table.kind(shape).imbalances)
                next |= imbalance >= 0 ? sums << imbalance : sums >> -imbalance;
            sums = next;
        }
    }
    return sums[zero + table.imbalance()];
}

} // namespace

std::optional<Obstacle> findObstacle(const PlacementTable& table, const Supply& supply) {
    using enum Obstacle::Kind;
    const int room = static_cast<int>(table.cells().size());
    const int required = room - static_cast<int>(table.kind(table.gap()).placements());
    Copies cubes;
    CubeSet reach = table.optionalCubes();
    for (int shape = 0; shape < table.gap(); ++shape) {
        cubes.least += supply[shape].least * table.kind(shape).volume;
        cubes.most += supply[shape].most * table.kind(shape).volume;
        if (supply[shape].most > 0)
            reach |= table.kind(shape).reach;
    }
    if (cubes.least > room)
        return Obstacle{.kind = TooManyCubes, .pieceCubes = cubes.least, .targetCubes = room};
    if (cubes.most < required)
        return Obstacle{.kind = TooFewCubes, .pieceCubes = cubes.most, .targetCubes = required};

    for (int shape = 0; shape < table.gap(); ++shape) {
        if (supply[shape].least > 0 && table.kind(shape).placements() == 0)
            return Obstacle{.kind = PieceFitsNowhere, .shape = shape};
    }
    Cells uncovered;
    for (int cube = 0; cube < room; ++cube) {
        if (!reach[cube])
            uncovered.push_back(table.cells()[cube]);
    }
    if (!uncovered.empty())
        return Obstacle{.kind = CubeUncovered, .cells = uncovered};
    if (!balances(table, table.withGaps(supply)))
        return Obstacle{.kind = Parity};
    return std::nullopt;
}

} // namespace cubewright
