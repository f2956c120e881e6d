#include "window/main_window.h"

#include "controls/banner.h"
#include "controls/job_bar.h"
#include "controls/look.h"
#include "controls/outlines.h"
#include "controls/translated.h"
#include "generator/generator.h"
#include "messages/file_messages.h"
#include "messages/language.h"
#include "window/about.h"
#include "window/file_names.h"
#include "window/recent_decks.h"
#include "window/recovery_offer.h"
#include "window/theme.h"
#include "window/tool_bar.h"
#include "window/welcome_page.h"
#include "window/workspace.h"

#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

namespace cubewright {
namespace {

constexpr int titleBarHeight = 30; // a guess, as the frame is not known before the window is shown

/// Empty unless it is one file on this computer.
QString draggedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow()
    : m_files(m_document, this), m_jobs(m_document), m_recovery(m_document, Recovery::usualFolder()), m_actions(this),
      m_toolBar(new ToolBar(m_actions, m_document)), m_banner(new Banner), m_pages(new QStackedWidget),
      m_workspace(new Workspace(m_document)), m_summary(plainLabel(TextRole::Muted)) {
    setAcceptDrops(true);
    addToolBar(m_toolBar);
    m_actions.fillMenus(menuBar(), m_workspace->navigation());
    makePages();
    makeStatusBar();
    connectActions();
    connectReports();
    keepOutlinesVisible(this);
    connect(&m_document, &Document::stateChanged, this, &MainWindow::showState);
    connect(&m_jobs.runner(), &JobRunner::runningChanged, this, &MainWindow::showState);
    keepTranslated(this, [this] { showState(); });
    showPage();

    const QSettings settings;
    const bool usesLetter = settings.value("letterPaper", usualPaper(locale()) == Paper::Letter).toBool();
    (usesLetter ? m_actions.paperLetter : m_actions.paperA4)->setChecked(true);
    m_actions.themes[static_cast<int>(chosenTheme())]->setChecked(true);
    if (!restoreGeometry(settings.value("layout/window").toByteArray()))
        resize(QSize(1280, 760).boundedTo(screen()->availableSize() - QSize(0, titleBarHeight)));
    m_workspace->restoreLayout();
}

MainWindow::~MainWindow() {
    // The pages refer to the document.
    m_document.disconnect(this);
    delete takeCentralWidget();
}

void MainWindow::offerRecoveredWork() {
    if (const std::optional<FileError> error = offerRecovery(m_recovery, this))
        m_banner->report(tr("The unsaved work could not be recovered"), sentence(*error));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayLeaveDeck());
    if (!event->isAccepted())
        return;
    cancelJobs();
    QSettings settings;
    settings.setValue("letterPaper", m_actions.paperLetter->isChecked());
    settings.setValue("layout/window", saveGeometry());
    m_workspace->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (draggedFile(*event).isEmpty())
        return;
    event->setDropAction(Qt::CopyAction); // After a move, the source would delete the file.
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, or a question about unsaved work would freeze the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, path = draggedFile(*event)] { m_files.openFile(path); }, Qt::QueuedConnection);
}

void MainWindow::makePages() {
    auto* welcome = new WelcomePage;
    connect(welcome, &WelcomePage::setChosen, &m_files, &DeckFiles::openSet);
    connect(welcome, &WelcomePage::fileWanted, &m_files, &DeckFiles::chooseAndOpen);

    connect(welcome, &WelcomePage::fileChosen, &m_files, &DeckFiles::openFile);
    connect(welcome, &WelcomePage::newDeckWanted, &m_files, &DeckFiles::startNew);
    m_welcomePage = welcome;
    m_pages->addWidget(welcome);
    m_pages->addWidget(m_workspace);
    // A long banner squeezes the page for a while, rather than push the window off a small screen for good.
    m_pages->setMinimumHeight(400);

    connect(m_workspace, &Workspace::generateWanted, m_actions.generate, &QAction::trigger);
    connect(m_workspace, &Workspace::rerollWanted, &m_jobs, &DeckJobs::reroll);
    connect(m_workspace, &Workspace::pageChanged, this, &MainWindow::showPage);
    connect(&m_jobs, &DeckJobs::generated, m_workspace, &Workspace::showCards);
    // Queued, so that no page is shown before it has heard of the new deck.
    connect(&m_document, &Document::replaced, this, &MainWindow::showPage, Qt::QueuedConnection);

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
}

void MainWindow::connectReports() {
    connect(&m_files, &DeckFiles::failed, m_banner, &Banner::report);
    connect(&m_jobs, &DeckJobs::failed, m_banner, &Banner::report);
    connect(m_workspace, &Workspace::failed, m_banner, &Banner::report);
    connect(&m_jobs, &DeckJobs::started, m_banner, &QWidget::hide);
    connect(&m_document, &Document::replaced, m_banner, &QWidget::hide);
    connect(&m_document, &Document::saved, m_banner, &QWidget::hide);
    connect(&m_files, &DeckFiles::changedOnDisk, this, [this] {
        m_banner->offer(tr("The deck's file has changed"),
                        tr("Another program has changed %1. You can reload it, and undo that again.")
                            .arg(QDir::toNativeSeparators(m_document.path())),
                        tr("Reload"), [this] { m_files.reload(); });
    });
    connect(&m_recovery, &Recovery::failed, this, [this](const FileError& error) {
        m_banner->report(tr("Unsaved work would not survive a crash, so save it soon"), sentence(error));
    });
}

void MainWindow::fillRecentMenu() {
    m_actions.recent->clear();
    for (const QString& path : recentDecks()) {
        QAction* action =
            m_actions.recent->addAction(captionOfDeck(path), this, [this, path] { m_files.openFile(path); });
        action->setStatusTip(QDir::toNativeSeparators(path));
    }
    if (m_actions.recent->isEmpty())
        m_actions.recent->addAction(tr("No recent decks"))->setEnabled(false);
}

void MainWindow::makeStatusBar() {
    auto* progress = new JobBar(m_jobs.runner());
    progress->setFixedWidth(460);
    m_summary->setContentsMargins(12, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(progress);
    statusBar()->addPermanentWidget(m_summary);
    // Room for the progress from the start, so that the pages do not jump when it appears.
    m_summary->setMinimumHeight(progress->sizeHint().height());

    const auto tell = [this](const QString& news) { statusBar()->showMessage(news, 12'000); };
    connect(&m_files, &DeckFiles::succeeded, this, tell);
    connect(&m_jobs, &DeckJobs::succeeded, this, tell);
    connect(m_workspace, &Workspace::told, this, tell);
    connect(&m_jobs, &DeckJobs::started, progress, &JobBar::setCaption);
    connect(&m_jobs, &DeckJobs::started, statusBar(), &QStatusBar::clearMessage);
    connect(&m_document, &Document::replaced, statusBar(), &QStatusBar::clearMessage);
    connect(m_actions.undo, &QAction::triggered, statusBar(), &QStatusBar::clearMessage);
    connect(progress, &JobBar::cancelRequested, &m_jobs, &DeckJobs::cancel);
}

void MainWindow::connectActions() {
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(m_actions.newDeck, [this] { m_files.startNew(); });
    connect(m_actions.recent, &QMenu::aboutToShow, this, &MainWindow::fillRecentMenu);
    for (int theme = 0; theme < m_actions.themes.size(); ++theme)
        on(m_actions.themes[theme], [theme] { chooseTheme(static_cast<Theme>(theme)); });
    on(m_actions.open, [this] { m_files.chooseAndOpen(); });
    for (QAction* action : std::as_const(m_actions.openSet))
        on(action, [this, action] { m_files.openSet(action->data().toString()); });
    on(m_actions.reload, [this] { m_files.reload(); });
    on(m_actions.save, [this] { m_files.save(); });
    on(m_actions.saveAs, [this] { m_files.saveAs(); });
    on(m_actions.exportCards, [this] { askAndExport(Export::Cards); });
    on(m_actions.exportAnswers, [this] { askAndExport(Export::Answers); });
    on(m_actions.closeDeck, [this] { m_files.closeDeck(); });
    on(m_actions.quit, [this] { close(); });
    on(m_actions.undo, [this] { m_document.undoStack().undo(); });
    on(m_actions.redo, [this] { m_document.undoStack().redo(); });
    on(m_actions.generate, [this] { m_jobs.generate(m_toolBar->seed()); });
    on(m_actions.generateAfresh, [this] { m_jobs.generate(textOf(freshSeed())); });
    on(m_actions.cancel, [this] { cancelJobs(); });
    on(m_actions.about, [this] { showAbout(this); });
}

void MainWindow::askAndExport(Export what) {
    const bool cards = what == Export::Cards;
    //: The name of a file, without its ending. %1 is the deck's folder and name, and must come first.
    const QString stem = (cards ? tr("%1 cards") : tr("%1 answers")).arg(m_files.suggestedStem());
    const QString path = askWhereToWrite(this, cards ? tr("Export the Cards") : tr("Export the Answer Book"),
                                         stem + QStringLiteral(".pdf"), tr("PDF documents (*.pdf)"));
    if (!path.isEmpty())
        m_jobs.exportPdf(what, m_actions.paperA4->isChecked() ? Paper::A4 : Paper::Letter, path);
}

void MainWindow::cancelJobs() {
    m_jobs.cancel();
    m_workspace->cancelJobs();
}

void MainWindow::showPage() {
    const bool isOpen = m_document.isOpen();
    m_pages->setCurrentWidget(isOpen ? m_workspace : m_welcomePage);
    m_toolBar->setVisible(isOpen);
    m_actions.showActionsOf(isOpen ? &m_workspace->page() : nullptr);
    focusFirstControl(isOpen ? &m_workspace->page() : m_welcomePage);
}

void MainWindow::showState() {
    const bool isOpen = m_document.isOpen();
    const bool busy = m_jobs.runner().isRunning();
    for (QAction* action : {m_actions.save, m_actions.saveAs, m_actions.closeDeck})
        action->setEnabled(isOpen);
    for (QAction* action : {m_actions.generate, m_actions.generateAfresh})
        action->setEnabled(isOpen && !busy && !m_document.deck().tiers.empty());
    for (QAction* action : {m_actions.exportCards, m_actions.exportAnswers})
        action->setEnabled(isOpen && !busy && !m_document.deck().cards.empty());
    m_actions.reload->setEnabled(!m_document.path().isEmpty());
    m_actions.cancel->setEnabled(isOpen);

    const QUndoStack& history = m_document.undoStack();
    m_actions.undo->setEnabled(history.canUndo());
    m_actions.redo->setEnabled(history.canRedo());
    m_actions.undo->setText(history.canUndo() ? tr("&Undo %1").arg(history.undoText()) : tr("&Undo"));
    m_actions.redo->setText(history.canRedo() ? tr("&Redo %1").arg(history.redoText()) : tr("&Redo"));

    if (isOpen) {
        // Qt takes "[*]" for the place of the modified mark, and two of them for the text itself.
        const QString name = m_document.name().left(100).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
        setWindowTitle(tr("%1[*] — Cubewright").arg(name));
        const QStringList counts{
            tr("%Ln card(s)", nullptr, static_cast<int>(m_document.deck().cards.size())),
            tr("%Ln task(s)", nullptr, static_cast<int>(m_document.snapshot()->index.tasks().size()))};
        m_summary->setText(counts.join(QStringLiteral("  ·  ")));
    } else {
        setWindowTitle(QStringLiteral("Cubewright"));
        m_summary->clear();
    }
    setWindowModified(m_document.isModified());
}

} // namespace cubewright
