#include "solutions/solution_scene.h"

#include "controls/look.h"
#include "print/palette.h"

#include <algorithm>

namespace cubewright {
namespace {

/// Sets have many pieces of one colour. Each further one in a solution is a little lighter or darker.
QColor tinted(const QColor& colour, int earlierOfThatColour) {
    constexpr std::array shares{0.0, 0.22, -0.18, 0.38};
    const double share = shares[earlierOfThatColour % shares.size()];
    return mixed(colour, share > 0 ? Qt::white : Qt::black, std::abs(share));
}

} // namespace

Scene solutionScene(const DeckIndex& index, const Target& target, const Assembly& solution, int placed) {
    Scene scene{.room = target.cells()};
    std::map<QRgb, int> uses;
    for (int i = 0; i < placed; ++i) {
        const PlacedPiece& piece = solution.pieces[i];
        const QColor colour = pieceColour(index, piece.piece);
        scene.bodies.push_back({piece.cells, tinted(colour, uses[colour.rgb()]++), i + 1});
    }
    return scene;
}

Scene unsolvableScene(const Target& target, const NoSolution& reason) {
    Scene scene{.room = target.cells()};
    const Cells uncovered = reason.obstacle ? sorted(reason.obstacle->cells) : Cells();
    Cells others;
    std::ranges::set_difference(scene.room, uncovered, std::back_inserter(others));
    if (!others.empty())
        scene.bodies.push_back({others, QColor(0xc3, 0xc9, 0xd4)});
    if (!uncovered.empty())
        scene.bodies.push_back({uncovered, QColor(0xe0, 0x3e, 0x36)});
    return scene;
}

} // namespace cubewright
