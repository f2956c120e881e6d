#pragma once

#include "game/game_setup.h"
#include "lan/lan_error.h"
#include "lan/session.h"

namespace cubewright {

/// What a guest types.
struct Invitation {
    QString address; ///< a host's name or number, with or without a port
    QString code;    ///< in any case, with any spaces
    QString name;
};

/// A seat in a game that another studio hosts. The view has no seats until the host has answered.
/// After a drop it rejoins by itself. So does a new session under the same name, with the score that the seat had.
class GuestSession : public Session {
    Q_OBJECT

public:
    enum class Link : std::uint8_t { Joining, Joined, Rejoining, Ended };

    /// Connects once control is back in the event loop. The clock also decides when a silent host has vanished.
    explicit GuestSession(Invitation invitation, GameClock clock = steadyTime, QObject* parent = nullptr);
    ~GuestSession() override;

    Link link() const;
    /// Why the link has ended. None if the game was over by then.
    const std::optional<LanError>& error() const;

    const GameView& view() const override;
    int ownSeat() const override;
    Millis elapsed() const override;
    bool isHost() const override { return false; }
    void giveUp() override;

signals:
    void linkChanged();

private:
    struct Parts;

    void play(const PieceMoves& moves) override;

    std::unique_ptr<Parts> m_parts;
};

} // namespace cubewright
