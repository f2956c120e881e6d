#pragma once

#include "game/play/screen.h"
#include "game/rules/deal.h"

class QLabel;

namespace cubewright {

class Note;
class Sitting;

/// A LAN game before it starts: who has come and, for the host, how others can.
class LobbyScreen : public Screen {
    Q_OBJECT

public:
    explicit LobbyScreen(Sitting& sitting);

private:
    QWidget* makeInvitation();
    void showState();

    Sitting& m_sitting;
    QLabel* m_title;
    QLabel* m_facts;
    QLabel* m_address;
    QLabel* m_code;
    QLabel* m_otherAddresses;
    QWidget* m_invitation;
    std::array<Note*, mostSeats> m_seats{};
    Note* m_turnedAway;
    QLabel* m_guide;
    QPushButton* m_start;
};

} // namespace cubewright
