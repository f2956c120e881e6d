#pragma once

#include <QCoreApplication>

class QAction;
class QMenuBar;

namespace cubewright {

/// The window's commands with their names, icons and shortcuts, and the menus that hold them. What they do and
/// when they are enabled is up to the window.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(cubewright::Actions)

public:
    explicit Actions(QWidget* window);

    /// `pageGroups` are the pages' own actions, for the View menu.
    void fillMenus(QMenuBar* bar, const QList<QList<QAction*>>& pageGroups) const;

    QAction* open;
    QList<QAction*> openSet; ///< each has its set's name as data
    QAction* save;
    QAction* saveAs;
    QAction* exportCards;
    QAction* exportAnswers;
    QAction* paperA4;
    QAction* paperLetter;
    QAction* closeDeck;
    QAction* quit;
    QAction* undo;
    QAction* redo;
    QAction* generate;
    QAction* generateAfresh;
    QAction* cancel;
    QAction* about;

private:
    void setTexts() const;
};

} // namespace cubewright
