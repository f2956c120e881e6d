#include "game/lan/prediction.h"

#include <set>

namespace cubewright::lan {

void Prediction::play(const PieceMoves& moves) {
    if (m_view.seats[m_seat].board.apply(moves))
        m_unanswered.push_back({++m_lastStep, moves});
}

void Prediction::receive(const Update& update) {
    const SeatView& own = update.view.seats[update.seat];
    const bool isSamePlay = m_seat >= 0 && update.view.round == m_view.round && !own.round.outcome &&
                            own.board.task() == m_view.seats[m_seat].board.task();
    m_view = update.view;
    m_seat = update.seat;
    std::deque<Step> replayed;
    for (Step& step : m_unanswered) {
        if (isSamePlay && step.number > update.step && m_view.seats[m_seat].board.apply(step.moves))
            replayed.push_back(std::move(step));
    }
    m_unanswered = std::move(replayed);
}

std::optional<ToHost> Prediction::takeUnsent() {
    std::set<int> pieces;
    for (const Step& step : m_unanswered) {
        for (const PieceMove& move : step.moves) {
            if (step.number > m_sentStep)
                pieces.insert(move.piece);
        }
    }
    if (pieces.empty() || !m_view.seats[m_seat].running)
        return std::nullopt;

    m_sentStep = m_lastStep;
    const PlayBoard& board = m_view.seats[m_seat].board;
    if (board.verdict() == BoardVerdict::Complete)
        return Claim{m_lastStep, m_view.round, board.layout()};
    Changes changes{m_lastStep, m_view.round};
    for (const int piece : pieces)
        changes.moves.push_back({piece, board.layout()[piece]});
    return changes;
}

} // namespace cubewright::lan
