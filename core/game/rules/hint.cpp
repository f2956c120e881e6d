#include "game/rules/hint.h"

#include "puzzle/packing/build_order.h"
#include "puzzle/packing/solver.h"

#include <algorithm>

namespace cubewright {
namespace {

/// Pieces that are not spare come first in a task, and so are used first.
PieceMoves movesOf(const Solution& solution, const PlayBoard& board) {
    std::vector<std::vector<int>> tray(board.layout().size());
    for (int piece = static_cast<int>(board.layout().size()) - 1; piece >= 0; --piece) {
        if (!board.isPlaced(piece))
            tray[board.shapeOf(piece)].push_back(piece);
    }
    PieceMoves moves;
    for (const Part& part : solution) {
        moves.push_back({tray[part.shape].back(), part.cells});
        tray[part.shape].pop_back();
    }
    return moves;
}

/// Those on top first: they are the easiest to take out.
PieceMoves placedPieces(const PlayBoard& board) {
    PieceMoves placed;
    for (int piece = 0; piece < std::ssize(board.layout()); ++piece) {
        if (board.isPlaced(piece))
            placed.push_back({piece, board.layout()[piece]});
    }
    std::ranges::stable_sort(placed, std::greater(), [](const PieceMove& move) {
        const Bounds bounds = boundsOf(move.cells);
        return bounds.low.y + bounds.high.y;
    });
    return placed;
}

PlayBoard after(PlayBoard board, const PieceMove& move) {
    board.apply({move});
    return board;
}

/// One whose removal is enough, if there is such a piece. Else the highest of those that do not fit in with the ones
/// below them.
std::optional<PieceMove> pieceInTheWay(const PlayBoard& board, const Job& job) {
    const PieceMoves placed = placedPieces(board);
    PlayBoard kept = board;
    for (const PieceMove& move : placed) {
        if (completionOf(after(board, {move.piece}), job))
            return move;
        kept = after(kept, {move.piece});
    }
    if (placed.empty() || !completionOf(kept, job))
        return std::nullopt;

    std::optional<PieceMove> misfit;
    for (auto move = placed.rbegin(); move != placed.rend(); ++move) {
        if (PlayBoard more = after(kept, *move); completionOf(more, job))
            kept = std::move(more);
        else
            misfit = *move;
    }
    return misfit;
}

} // namespace

std::optional<PieceMoves> completionOf(const PlayBoard& board, const Job& job) {
    if (board.verdict() == BoardVerdict::Complete)
        return PieceMoves();
    const Puzzle left = board.remainder();
    if (left.target.cells().empty() || job.stopped())
        return std::nullopt;

    std::optional<Solution> found;
    const auto keepFirst = [&](Solution solution) {
        found = std::move(solution);
        return false;
    };
    solve(left, {.onSolution = keepFirst, .enough = 1}, job);
    if (!found)
        return std::nullopt;
    sortIntoBuildOrder(*found);
    return movesOf(*found, board);
}

Hint hintFor(const PlayBoard& board, const Job& job) {
    using enum Hint::Kind;
    if (const auto moves = completionOf(board, job))
        return moves->empty() ? Hint{Complete} : Hint{Place, moves->front().piece, moves->front().cells};
    const auto misfit = pieceInTheWay(board, job);
    if (job.stopped())
        return {Unknown};
    return misfit ? Hint{Lift, misfit->piece, misfit->cells} : Hint{NoSolution};
}

} // namespace cubewright
