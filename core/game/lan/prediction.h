#pragma once

#include "game/lan/protocol.h"

#include <deque>

namespace cubewright::lan {

/// A guest's view: the host's last word, with the guest's own moves that the host has yet to answer replayed over it.
class Prediction {
public:
    const GameView& view() const { return m_view; }
    int seat() const { return m_seat; }

    void play(const PieceMoves& moves);
    void receive(const Update& update);
    /// What the host has not been told, as one difference, or as a claim if it completes the board.
    std::optional<ToHost> takeUnsent();
    /// For a new connection. A move says where a piece is, so it does no harm if it arrives twice.
    void markUnsent() { m_sentStep = 0; }

private:
    struct Step {
        int number = 0;
        PieceMoves moves;
    };

    GameView m_view;
    int m_seat = -1;
    std::deque<Step> m_unanswered;
    int m_lastStep = 0;
    int m_sentStep = 0;
};

} // namespace cubewright::lan
