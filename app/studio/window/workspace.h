#pragma once

#include "document/page.h"

class QActionGroup;
class QSplitter;
class QStackedWidget;

namespace cubewright {

class Document;
class ProblemsPanel;

/// What the window shows while a deck is open: one page at a time, the way between them, and the problems below.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Document& document);

    Page& page() const;
    /// One for each page, and one for the problems.
    QList<QAction*> navigation() const;
    void cancelJobs();
    void showCards();

    /// The sizes of all panes, and whether the problems are shown.
    void saveLayout() const;
    void restoreLayout();

signals:
    void pageChanged();
    void generateWanted();
    void rerollWanted(const QStringList& cards);
    void told(const QString& news);
    void failed(const QString& heading, const QString& reason);

private:
    QAction* addPage(Page* page, const char* name, const char* icon);
    void showFirstPage();
    void showProblemState();

    Document& m_document;
    QStackedWidget* m_pages;
    QActionGroup* m_pageActions;
    QAction* m_toPieces;
    QAction* m_toTiers;
    QAction* m_toCards;
    QAction* m_toStatistics;
    QAction* m_toProblems;
    ProblemsPanel* m_problems;
    QList<QSplitter*> m_splitters;
};

/// Puts the focus where the keyboard starts on this page.
void focusFirstControl(const QWidget* page);

} // namespace cubewright
