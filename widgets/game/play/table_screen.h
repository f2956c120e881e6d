#pragma once

#include "game/play/screen.h"

class QLabel;
class QStackedLayout;

namespace cubewright {

class BoardPanel;
class ClockFace;
class EndingPanel;
class Sitting;
class TaskHeading;

/// A round or a preview: the die, the clock and the board. In a pause, and before a person's turn, a curtain hides it.
class TableScreen : public Screen {
    Q_OBJECT

public:
    explicit TableScreen(Sitting& sitting);

    BoardPanel& board() const { return *m_board; }
    QList<QAction*> gameActions() const { return {m_pause, m_giveUp, m_leave}; }
    /// Names the way out of a preview.
    void setCameFromCard(bool came) { m_cameFromCard = came; }
    /// Keeps the board in sight, though the next person's turn has come.
    void setApplauding(bool applauds);

signals:
    void againWanted();
    void nextTaskWanted();

private:
    QWidget* makeHeader();
    QWidget* makeCurtain();
    void showState();
    void showHeading();
    void showCurtain();

    Sitting& m_sitting;
    BoardPanel* m_board;
    EndingPanel* m_ending;
    TaskHeading* m_heading;
    ClockFace* m_clock;
    QAction* m_pause;
    QAction* m_giveUp;
    QAction* m_leave;
    QStackedLayout* m_views;
    QLabel* m_curtainTitle;
    QLabel* m_curtainText;
    QPushButton* m_goOn;
    bool m_cameFromCard = false;
    bool m_isApplauding = false;
};

} // namespace cubewright
