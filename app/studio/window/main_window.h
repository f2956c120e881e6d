#pragma once

#include "document/document.h"
#include "window/actions.h"
#include "window/deck_files.h"
#include "window/deck_jobs.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace cubewright {

class Banner;
class CardBrowser;
class SolutionPanel;
class ToolBar;

/// Holds the document, and joins the pages and the commands to it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    DeckFiles& files() { return m_files; }
    DeckJobs& jobs() { return m_jobs; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makePages();
    void makeStatusBar();
    void connectActions();
    void askAndExport(Export what);
    void cancelJobs();
    void showPage();
    void showState();

    Document m_document;
    DeckFiles m_files;
    DeckJobs m_jobs;
    Actions m_actions;

    ToolBar* m_toolBar;
    Banner* m_banner;
    QStackedWidget* m_pages;
    QWidget* m_welcomePage = nullptr;
    QWidget* m_noCardsPage = nullptr;
    QWidget* m_cardsPage = nullptr;
    CardBrowser* m_cards;
    SolutionPanel* m_solutions;
    QLabel* m_summary;
};

} // namespace cubewright
