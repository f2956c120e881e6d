#pragma once

#include "base/page/page.h"
#include "window/pane_sizes.h"

#include <QHash>

#include <functional>

class QActionGroup;
class QSplitter;
class QStackedWidget;

namespace cubewright {

class CardsPage;
class Document;
class PrintPage;
class ProblemsPanel;
class WelcomePage;

/// One page at a time, the way between them, and the deck's problems below.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Document& document);

    Page& page() const;
    /// The action that leads to the page that is shown.
    const QAction& pageAction() const;
    /// Whether a deck is open, and the page works on it.
    bool showsDeck() const;
    WelcomePage& welcomePage() const { return *m_welcome; }
    PrintPage& printPage() const { return *m_print; }
    /// Those of pages that cannot be shown now are invisible.
    QList<QAction*> pageActions() const;
    QAction* problemsAction() const { return m_toProblems; }

    /// Of the pages that work on the deck.
    void cancelDeckJobs();
    void cancelAllJobs();
    bool mayClose();
    void showCards();
    /// The sizes of all panes, and whether the problems are shown.
    void saveLayout() const;

signals:
    void pageChanged();
    /// Of a standalone page.
    void commandsChanged();
    void generateWanted();
    void rerollWanted(const QStringList& cards);
    void told(const QString& news);
    void failed(const QString& heading, const QString& reason);

private:
    /// `make` runs when the page is first wanted.
    QAction* addPage(const char* name, const char* icon, int digit, std::function<Page*()> make);
    QAction* addPage(const char* name, const char* icon, int digit, Page* page);
    void adopt(QAction* action, Page* page);
    Page* makeStatisticsPage();
    Page* makePlayPage();
    void connectPages();
    void connectProblems();
    void turnTo(QAction* action);
    void followDocument();
    void showProblems();
    void showProblemState();

    Document& m_document;
    QSplitter* m_panes;
    QStackedWidget* m_stack;
    QActionGroup* m_pageActions;
    QHash<QAction*, Page*> m_pages; ///< those that are made
    WelcomePage* m_welcome;
    CardsPage* m_cards;
    PrintPage* m_print;
    ProblemsPanel* m_problems;
    QAction* m_toStart;
    QAction* m_toPieces;
    QAction* m_toTiers;
    QAction* m_toCards;
    QAction* m_toStatistics;
    QAction* m_toPrint;
    QAction* m_toPlay;
    QAction* m_toCube;
    QAction* m_toProblems;
    PaneSizes m_sizes;
};

/// Puts the focus where the keyboard starts on this page: its focus proxy, or else its first control.
void focusFirstControl(const QWidget* page);

} // namespace cubewright
