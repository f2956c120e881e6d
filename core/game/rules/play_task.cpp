#include "game/rules/play_task.h"

#include "deck/model/piece_colours.h"

namespace cubewright {

std::optional<PlayTask> playTaskOf(const DeckIndex& index, TaskRef ref) {
    const Card& card = index.card(ref);
    const Task& task = index.task(ref);
    if (task.allPieces().empty() || index.draftIn(task) != nullptr)
        return std::nullopt;

    PlayTask played{.card = card.id, .number = static_cast<int>(ref.task), .tier = card.tier, .target = card.target()};
    if (const Tier* tier = index.tier(card.tier)) {
        played.tierName = tier->label();
        played.seconds = tier->seconds;
    }
    for (const std::string& id : task.allPieces()) {
        const Piece& piece = index.piece(id);
        const bool spare = played.pieces.size() >= task.pieces.size();
        const std::string color(piece.color.empty() ? colourByPlace(index.pieceNumber(id)) : piece.color);
        played.pieces.push_back({id, piece.label(), color, normalised(piece.cells), spare});
    }
    return played;
}

Puzzle puzzleOf(Target target, const std::vector<PlayPiece>& pieces) {
    std::map<Cells, Copies> asDrawn;
    for (const PlayPiece& piece : pieces) {
        asDrawn[piece.cells].least += piece.spare ? 0 : 1;
        ++asDrawn[piece.cells].most;
    }
    std::map<Shape, Copies> byShape;
    for (const auto& [cells, copies] : asDrawn) {
        Copies& pooled = byShape[Shape(cells)];
        pooled = {pooled.least + copies.least, pooled.most + copies.most};
    }
    Puzzle puzzle{.target = std::move(target)};
    for (const auto& [shape, copies] : byShape) {
        puzzle.shapes.push_back(shape);
        puzzle.supply.push_back(copies);
    }
    return puzzle;
}

} // namespace cubewright
