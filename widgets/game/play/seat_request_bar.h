#pragma once

#include "game/lan/seat_request.h"

#include <QWidget>

class QComboBox;

namespace cubewright {

class Note;
class Sitting;

/// Asks the host whether a newcomer may have a dropped player's seat. It is no dialog, as the host's clock may run.
class SeatRequestBar : public QWidget {
    Q_OBJECT

public:
    explicit SeatRequestBar(Sitting& sitting);

signals:
    /// For a host who is on another page.
    void asked(const QString& news);

private:
    void follow();
    void showQuestion();

    Sitting& m_sitting;
    Note* m_question;
    QComboBox* m_seats;
    SeatRequest m_request; ///< with the number 0 while there is none
    std::vector<int> m_vacant;
};

} // namespace cubewright
