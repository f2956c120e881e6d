#pragma once

#include "solutions/task_search.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace cubewright {

class JobBar;
class Stepper;
class VoxelView;

/// A task's figures above its solutions, one at a time and piece by piece.
class SolutionPanel : public QWidget {
    Q_OBJECT

public:
    explicit SolutionPanel(QWidget* parent = nullptr);

    /// Without a task the panel is empty.
    void showTask(Snapshot snapshot, std::optional<TaskRef> task);
    TaskSearch& search() { return m_search; }
    /// For a menu: the ways to move about, and to look.
    QList<QAction*> navigation() const;
    QList<QAction*> viewActions() const;

private:
    QLayout* makeControls();
    void setTexts();
    void takeFindings();
    void showSolution(int number);
    void showScene();
    void showCaptions();
    const Assembly* solution() const;
    QString note() const;
    QString buildNote() const;

    TaskSearch m_search;
    Snapshot m_snapshot;
    std::optional<TaskRef> m_task;
    int m_solution = -1; ///< until the first is found

    VoxelView* m_view;
    QLabel* m_note;
    JobBar* m_progress;
    Stepper* m_solutions;
    Stepper* m_pieces;
    QSlider* m_placed; ///< how many pieces are shown
};

} // namespace cubewright
