#pragma once

#include "document/document.h"
#include "document/recovery.h"
#include "window/actions.h"
#include "window/deck_files.h"
#include "window/deck_jobs.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace cubewright {

class Banner;
class ToolBar;
class Workspace;

/// Holds the document, and joins the pages and the commands to it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    DeckFiles& files() { return m_files; }
    DeckJobs& jobs() { return m_jobs; }

    /// Offers the unsaved work that a crash has left.
    void offerRecoveredWork();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makePages();
    void connectReports();
    void fillRecentMenu();
    void makeStatusBar();
    void connectActions();
    void askAndExport(Export what);
    void cancelJobs();
    void showPage();
    void showState();

    Document m_document;
    DeckFiles m_files;
    DeckJobs m_jobs;
    Recovery m_recovery;
    Actions m_actions;

    ToolBar* m_toolBar;
    Banner* m_banner;
    QStackedWidget* m_pages;
    QWidget* m_welcomePage = nullptr;
    Workspace* m_workspace;
    QLabel* m_summary;
};

} // namespace cubewright
