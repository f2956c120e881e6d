#include "game/lan/session.h"

#include <utility>

namespace cubewright {

bool Session::canMove() const {
    return ownSeat() >= 0 && view().seats[ownSeat()].running;
}

bool Session::place(int piece, const Cells& cells) {
    return !cells.empty() && step({{piece, cells}});
}

void Session::lift(int piece) {
    step({{piece}});
}

void Session::reset() {
    if (!canMove())
        return;
    const PlayBoard& board = view().seats[ownSeat()].board;
    step(board.movesTo(Layout(board.layout().size())));
}

bool Session::canUndo() const {
    return canMove() && m_history.canUndo();
}

void Session::undo() {
    if (canUndo())
        play(m_history.undo(view().seats[ownSeat()].board));
}

bool Session::step(const PieceMoves& moves) {
    if (!canMove())
        return false;
    const PlayBoard& before = view().seats[ownSeat()].board;
    PlayBoard after = before;
    if (!after.apply(moves))
        return false;
    if (after != before) {
        m_history.remember(before);
        play(moves);
    }
    return true;
}

void Session::announce() {
    if (view() == m_announced)
        return;
    const GameView before = std::exchange(m_announced, view());
    const bool isNewRound = before.round != view().round || before.id != view().id;
    if (std::exchange(m_historySeat, ownSeat()) != ownSeat() || isNewRound)
        m_history.clear();

    std::vector<int> ended;
    for (int seat = 0; seat < std::ssize(view().seats); ++seat) {
        const SeatView& now = view().seats[seat];
        const bool wasOpen = isNewRound || seat >= std::ssize(before.seats) || !before.seats[seat].round.outcome;
        if (wasOpen && now.round.outcome && now.present && (isHost() || seat == ownSeat()))
            ended.push_back(seat);
    }
    emit changed();
    for (const int seat : ended) {
        // A slot may have called the next round already.
        if (view().seats[seat].round.outcome)
            emit attemptEnded(seat);
    }
}

} // namespace cubewright
