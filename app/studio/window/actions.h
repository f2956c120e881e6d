#pragma once

#include "base/page/page.h"

#include <QCoreApplication>

class QAction;
class QMenu;
class QMenuBar;

namespace cubewright {

/// The window's commands with their names, icons and shortcuts, and the menus that hold them. What they do and
/// when they are enabled is up to the window.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(cubewright::Actions)

public:
    explicit Actions(QWidget* window);

    /// `navigation` leads from page to page, and heads the View menu. The exports and `print` go into the File menu.
    void fillMenus(QMenuBar* bar, const QList<QAction*>& navigation, const ActionGroups& exports, QAction* print);
    /// Gives the menus the actions of the page that is shown.
    void showActionsOf(const Page& page) const;
    /// The menu between Edit and View is the deck's, or has the name of a standalone page.
    void nameMenuAfter(const Page& page, const QString& pageName) const;

    QAction* newDeck;
    QAction* open;
    QList<QAction*> openSet; ///< each has its set's name as data
    QAction* importPuzzle;
    QAction* reload;
    QAction* save;
    QAction* saveAs;
    QAction* closeDeck;
    QAction* quit;
    QAction* undo;
    QAction* redo;
    QAction* generate;
    QAction* generateAfresh;
    QAction* cancel;
    QList<QAction*> themes; ///< in the order of `Theme`
    QAction* helpHere;
    QAction* manual;
    QAction* about;
    QMenu* recent = nullptr; ///< filled by the window

private:
    void setTexts() const;

    QMenu* m_edit = nullptr;
    QMenu* m_own = nullptr;
    QMenu* m_view = nullptr;
    QList<QAction*> m_navigation;
    QAction* m_themes = nullptr;
};

} // namespace cubewright
