#pragma once

#include <QCoreApplication>

class QAction;
class QMenu;
class QMenuBar;

namespace cubewright {

class Page;

/// The window's commands with their names, icons and shortcuts, and the menus that hold them. What they do and
/// when they are enabled is up to the window.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(cubewright::Actions)

public:
    explicit Actions(QWidget* window);

    /// `navigation` leads from page to page, and heads the View menu.
    void fillMenus(QMenuBar* bar, const QList<QAction*>& navigation);
    /// Gives the menus the actions of the page that is shown, or of none.
    void showActionsOf(const Page* page) const;

    QAction* newDeck;
    QAction* open;
    QList<QAction*> openSet; ///< each has its set's name as data
    QAction* reload;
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
    QList<QAction*> themes; ///< in the order of `Theme`
    QAction* about;
    QMenu* recent = nullptr; ///< filled by the window

private:
    void setTexts() const;

    QMenu* m_edit = nullptr;
    QMenu* m_view = nullptr;
    QList<QAction*> m_navigation;
    QAction* m_themes = nullptr;
};

} // namespace cubewright
