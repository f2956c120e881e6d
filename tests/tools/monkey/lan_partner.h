#pragma once

#include "deck/model/deck.h"
#include "game/lan/host_session.h"
#include "gesture.h"

namespace cubewright {
class Sitting;
}

namespace cubewright::monkey {

/// The other end of the window's LAN games, and the only one that the window can reach.
class LanPartner {
public:
    LanPartner(Whim& whim, const Deck& deck);

    /// Lets the window listen on 127.0.0.1 alone, and join only this partner. Call it before every event, since the
    /// window makes its Play page when it is first wanted.
    void confine(QWidget& window);
    /// Joins, starts, gives up or leaves.
    void play();

private:
    void hostAnew();

    Whim& m_whim;
    GameDeal m_deal;
    std::unique_ptr<HostSession> m_host;
    quint16 m_port = 0;
    QPointer<Sitting> m_sitting;
    QPointer<Session> m_guest;
};

} // namespace cubewright::monkey
