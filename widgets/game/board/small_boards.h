#pragma once

#include "game/rules/game_view.h"

#include <QWidget>

namespace cubewright {

/// The boards of the other seats, each with its player's name, points and progress.
class SmallBoards : public QWidget {
    Q_OBJECT

public:
    explicit SmallBoards(QWidget* parent = nullptr);

    void showOthers(const GameView& game, int ownSeat);
    const std::vector<SeatView>& seats() const { return m_seats; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void describe();
    static QString statusOf(const SeatView& seat);

    std::vector<SeatView> m_seats;
};

} // namespace cubewright
