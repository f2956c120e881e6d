#include "solutions/solution_scene.h"

#include "print/palette.h"

#include <algorithm>

namespace cubewright {

Scene solutionScene(const DeckIndex& index, const Target& target, const Assembly& solution, int placed) {
    Scene scene{.room = target.cells()};
    for (int i = 0; i < placed; ++i) {
        const PlacedPiece& piece = solution.pieces[i];
        scene.bodies.push_back({piece.cells, pieceColour(index, piece.piece), i + 1});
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
