#include "game/rules/board.h"

#include <algorithm>

namespace cubewright {

/// What stays the same while pieces come and go.
struct PlayBoard::Ground {
    explicit Ground(PlayTask played)
        : task(std::move(played)), cubes(task.target.cells()), bounds(boundsOf(cubes)),
          puzzle(puzzleOf(task.target, task.pieces)) {
        std::map<Cells, int> shapeByLie;
        for (int shape = 0; shape < std::ssize(puzzle.shapes); ++shape) {
            for (const Orientation& orientation : puzzle.shapes[shape].orientations())
                shapeByLie.emplace(orientation.cells, shape);
        }
        for (const PlayPiece& piece : task.pieces)
            shapeOfPiece.push_back(shapeByLie.at(normalised(piece.cells)));
    }

    bool isOffBoard(Cell cell) const {
        return cell.x < bounds.low.x || cell.x > bounds.high.x || cell.z < bounds.low.z || cell.z > bounds.high.z ||
               cell.y < bounds.low.y;
    }
    bool isTooHigh(Cell cell) const { return cell.y > bounds.high.y; }
    bool isOutside(Cell cell) const { return indexOf(cubes, cell) < 0; }

    PlayTask task;
    Cells cubes;
    Bounds bounds;
    Puzzle puzzle;
    std::vector<int> shapeOfPiece;
};

PlayBoard::PlayBoard() : PlayBoard(PlayTask{}) {}

PlayBoard::PlayBoard(PlayTask task)
    : m_ground(std::make_shared<const Ground>(std::move(task))), m_layout(m_ground->task.pieces.size()),
      m_owners(m_ground->cubes.size(), -1) {}

const PlayTask& PlayBoard::task() const {
    return m_ground->task;
}

const Bounds& PlayBoard::bounds() const {
    return m_ground->bounds;
}

int PlayBoard::shapeOf(int piece) const {
    return m_ground->shapeOfPiece[piece];
}

Puzzle PlayBoard::remainder() const {
    Puzzle puzzle = m_ground->puzzle;
    const auto isFilled = [this](Cell cell) { return pieceAt(cell) >= 0; };
    std::erase_if(puzzle.target.required, isFilled);
    std::erase_if(puzzle.target.optional, isFilled);
    for (int piece = 0; piece < std::ssize(m_layout); ++piece) {
        Copies& copies = puzzle.supply[shapeOf(piece)];
        if (isPlaced(piece))
            copies = {std::max(copies.least - 1, 0), copies.most - 1};
    }
    return puzzle;
}

int PlayBoard::pieceAt(Cell cell) const {
    const int cube = indexOf(m_ground->cubes, cell);
    return cube < 0 ? -1 : m_owners[cube];
}

Landing PlayBoard::check(int piece, Cells cells) const {
    Landing landing{.cells = sorted(std::move(cells))};
    const auto test = [&](PlacementVerdict verdict, const auto& offends) {
        if (!landing.valid())
            return;
        std::ranges::copy_if(landing.cells, std::back_inserter(landing.offending), offends);
        if (!landing.offending.empty())
            landing.verdict = verdict;
    };
    using enum PlacementVerdict;
    test(OutOfBounds, [this](Cell cell) { return m_ground->isOffBoard(cell); });
    test(HeightExceeded, [this](Cell cell) { return m_ground->isTooHigh(cell); });
    test(OutsideTarget, [this](Cell cell) { return m_ground->isOutside(cell); });
    test(Collision, [&](Cell cell) { return pieceAt(cell) >= 0 && pieceAt(cell) != piece; });
    return landing;
}

Landing PlayBoard::drop(int piece, const Cells& turned, int raise) const {
    const Cells onFloor = moved(turned, {0, bounds().low.y - boundsOf(turned).low.y, 0});
    const auto at = [&](int height) { return moved(onFloor, {0, height, 0}); };
    const auto isFree = [&](Cell cell) { return pieceAt(cell) < 0 || pieceAt(cell) == piece; };

    int height = 0;
    while (height < bounds().size().y && !check(piece, at(height)).valid())
        ++height;
    if (height == bounds().size().y) {
        height = 0;
        while (!std::ranges::all_of(at(height), isFree))
            ++height;
    }
    return check(piece, at(height + std::max(raise, 0)));
}

bool PlayBoard::hasShape(int piece, const Cells& cells) const {
    const auto& orientations = m_ground->puzzle.shapes[shapeOf(piece)].orientations();
    return std::ranges::find(orientations, normalised(cells), &Orientation::cells) != orientations.end();
}

bool PlayBoard::put(int piece, const Cells& cells) {
    if (isPlaced(piece) || !hasShape(piece, cells) || !check(piece, cells).valid())
        return false;
    m_layout[piece] = sorted(cells);
    for (const Cell cell : cells)
        m_owners[indexOf(m_ground->cubes, cell)] = piece;
    return true;
}

void PlayBoard::takeOut(int piece) {
    m_layout[piece].clear();
    std::ranges::replace(m_owners, piece, -1);
}

bool PlayBoard::apply(const PieceMoves& moves) {
    PlayBoard next = *this;
    // All come out first, so that two pieces can change places.
    for (const PieceMove& move : moves) {
        if (move.piece < 0 || move.piece >= std::ssize(m_layout))
            return false;
        next.takeOut(move.piece);
    }
    for (const PieceMove& move : moves) {
        if (!move.cells.empty() && !next.put(move.piece, move.cells))
            return false;
    }
    *this = std::move(next);
    return true;
}

PieceMoves PlayBoard::movesTo(const Layout& layout) const {
    PieceMoves moves;
    for (int piece = 0; piece < std::ssize(m_layout); ++piece) {
        if (layout[piece] != m_layout[piece])
            moves.push_back({piece, layout[piece]});
    }
    return moves;
}

BoardVerdict PlayBoard::judge(const Layout& layout) const {
    Cells all;
    for (const Cells& cells : layout)
        all.insert(all.end(), cells.begin(), cells.end());
    if (std::ranges::any_of(all, [this](Cell cell) { return m_ground->isOffBoard(cell); }))
        return BoardVerdict::OutOfBounds;
    if (std::ranges::any_of(all, [this](Cell cell) { return m_ground->isTooHigh(cell); }))
        return BoardVerdict::ExceedsHeight;
    if (std::ranges::any_of(all, [this](Cell cell) { return m_ground->isOutside(cell); }))
        return BoardVerdict::OutOfBounds;

    PlayBoard laid = *this;
    if (!hasTask() || layout.size() != m_layout.size() || !laid.apply(movesTo(layout)))
        return BoardVerdict::Incomplete;
    const Puzzle left = laid.remainder();
    const bool needsPiece = std::ranges::any_of(left.supply, [](Copies copies) { return copies.least > 0; });
    return left.target.required.empty() && !needsPiece ? BoardVerdict::Complete : BoardVerdict::Incomplete;
}

BoardProgress PlayBoard::progress() const {
    BoardProgress progress{.layers = std::vector<FillCount>(bounds().size().y)};
    for (const Cell cell : task().target.cells()) {
        FillCount& layer = progress.layers[cell.y - bounds().low.y];
        const int filled = pieceAt(cell) >= 0 ? 1 : 0;
        ++layer.cubes;
        layer.filled += filled;
        progress.total.filled += filled;
    }
    // Still to come are the required cubes or, if they need more, the pieces that may not stay out.
    const Puzzle left = remainder();
    std::size_t ofPieces = 0;
    for (std::size_t shape = 0; shape < left.supply.size(); ++shape)
        ofPieces += left.supply[shape].least * left.shapes[shape].cells().size();
    const std::size_t toCome = std::clamp(ofPieces, left.target.required.size(), left.target.cells().size());
    progress.total.cubes = progress.total.filled + static_cast<int>(toCome);
    return progress;
}

bool PlayBoard::operator==(const PlayBoard& other) const {
    return m_layout == other.m_layout && (m_ground == other.m_ground || task() == other.task());
}

PieceMoves BoardHistory::undo(const PlayBoard& board) {
    PieceMoves moves = board.movesTo(m_layouts.back());
    m_layouts.pop_back();
    return moves;
}

} // namespace cubewright
