#include "window/workspace.h"

#include "base/controls/icons.h"
#include "base/controls/outlines.h"
#include "base/controls/translated.h"
#include "deck/cards/cards_page.h"
#include "deck/document/document.h"
#include "deck/pieces/pieces_page.h"
#include "deck/problems/problems_panel.h"
#include "deck/tiers/tiers_page.h"
#include "game/play/play_page.h"
#include "game/statistics/statistics_page.h"
#include "publish/printing/print_page.h"
#include "twisty/workbench/workbench_page.h"
#include "window/welcome_page.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

#include <algorithm>

namespace cubewright {

Workspace::Workspace(Document& document)
    : m_document(document), m_panes(new QSplitter(Qt::Vertical)), m_stack(new QStackedWidget),
      m_pageActions(new QActionGroup(this)), m_welcome(new WelcomePage), m_cards(new CardsPage(document)),
      m_print(new PrintPage(document)), m_problems(new ProblemsPanel(document)),
      // Start takes the place and the key of Pieces while no deck is open.
      m_toStart(addPage("toStart", "page-start", 1, m_welcome)),
      m_toPieces(addPage("toPieces", "page-pieces", 1, new PiecesPage(document))),
      m_toTiers(addPage("toTiers", "page-tiers", 2, new TiersPage(document))),
      m_toCards(addPage("toCards", "cards", 3, m_cards)),
      m_toStatistics(addPage("toStatistics", "page-statistics", 4, [this] { return makeStatisticsPage(); })),
      m_toPrint(addPage("toPrint", "page-print", 5, m_print)),
      m_toPlay(addPage("toPlay", "page-play", 6, [this] { return makePlayPage(); })),
      m_toCube(addPage("toCube", "page-cube", 7, [] { return new WorkbenchPage; })), m_toProblems(new QAction(this)) {
    m_panes->addWidget(m_stack);
    m_panes->addWidget(m_problems);
    m_panes->setChildrenCollapsible(false);
    m_panes->setStretchFactor(0, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_panes);
    // In saved layouts, these two have no group.
    m_sizes.follow({}, QList{m_panes} + m_cards->findChildren<QSplitter*>());

    connectPages();
    connectProblems();
    connect(&document, &Document::replaced, this, &Workspace::followDocument);
    keepTranslated(this, [this] {
        //: The welcome page.
        m_toStart->setText(tr("&Start"));
        //: The pages' names are short, and each needs its own key in the View menu.
        m_toPieces->setText(tr("&Pieces"));
        m_toTiers->setText(tr("&Tiers"));
        m_toCards->setText(tr("&Cards"));
        m_toStatistics->setText(tr("&Statistics"));
        m_toPrint->setText(tr("Pri&nt"));
        //: The page for playing games. This and Cube also name a menu, so their keys must be free in the menu bar.
        m_toPlay->setText(tr("Pl&ay"));
        //: The page for the 3x3x3 cube.
        m_toCube->setText(tr("C&ube"));
        showProblemState();
    });
    m_toStart->setChecked(true);
    followDocument();
}

QAction* Workspace::addPage(const char* name, const char* icon, int digit, std::function<Page*()> make) {
    QAction* action = m_pageActions->addAction(studioIcon(icon), {});
    action->setObjectName(name);
    action->setCheckable(true);
    action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + digit));
    connect(action, &QAction::triggered, this, [this, action, make = std::move(make)] {
        if (!m_pages.contains(action))
            adopt(action, make());
        turnTo(action);
    });
    return action;
}

QAction* Workspace::addPage(const char* name, const char* icon, int digit, Page* page) {
    QAction* action = addPage(name, icon, digit, [page] { return page; });
    adopt(action, page);
    return action;
}

void Workspace::adopt(QAction* action, Page* page) {
    m_pages.insert(action, page);
    m_stack->addWidget(page);
    connect(page, &Page::told, this, &Workspace::told);
    connect(page, &Page::failed, this, &Workspace::failed);
    connect(page, &Page::commandsChanged, this, &Workspace::commandsChanged);
}

Page* Workspace::makeStatisticsPage() {
    auto* statistics = new StatisticsPage(m_document);
    connect(statistics, &StatisticsPage::cardsChosen, this, [this](const QStringList& ids) {
        showCards();
        m_cards->selectCards(ids);
    });
    return statistics;
}

Page* Workspace::makePlayPage() {
    auto* play = new PlayPage(m_document);
    connect(play, &PlayPage::tiersWanted, m_toTiers, &QAction::trigger);
    connect(play, &PlayPage::cardWanted, this, [this](const QString& card, int task) {
        if (m_document.isOpen()) {
            showCards();
            m_cards->showTask(card, task);
        }
    });
    return play;
}

void Workspace::connectPages() {
    connect(m_welcome, &WelcomePage::playWanted, m_toPlay, &QAction::trigger);
    connect(m_welcome, &WelcomePage::cubeWanted, m_toCube, &QAction::trigger);
    connect(m_cards, &CardsPage::generateWanted, this, &Workspace::generateWanted);
    connect(m_cards, &CardsPage::rerollWanted, this, &Workspace::rerollWanted);
    connect(m_cards, &CardsPage::piecesWanted, m_toPieces, &QAction::trigger);
    connect(m_cards, &CardsPage::tiersWanted, m_toTiers, &QAction::trigger);
    connect(m_cards, &CardsPage::playWanted, this, [this](const QString& card, int task) {
        m_toPlay->trigger();
        static_cast<PlayPage&>(page()).preview(card, task);
    });
    connect(m_print, &PrintPage::wanted, m_toPrint, &QAction::trigger);
}

void Workspace::connectProblems() {
    m_toProblems->setObjectName("problems");
    m_toProblems->setCheckable(true);
    m_toProblems->setChecked(QSettings().value("layout/problems").toBool());
    m_toProblems->setShortcut(Qt::CTRL | Qt::Key_K);
    connect(m_problems, &ProblemsPanel::taskChosen, this, [this](const QString& card, int task) {
        showCards();
        m_cards->showTask(card, task);
    });
    connect(m_problems, &ProblemsPanel::changed, this, &Workspace::showProblemState);
    connect(m_problems, &ProblemsPanel::closeWanted, m_toProblems, &QAction::toggle);
    connect(m_toProblems, &QAction::toggled, this, [this](bool shown) {
        // Else Qt would hand the focus to the seed, where Return generates.
        if (!shown && m_problems->isAncestorOf(focusWidget()))
            focusFirstControl(&page());
        showProblems();
        const int usual = m_problems->sizeHint().height();
        if (shown && isVisible() && m_panes->sizes().back() < usual)
            m_panes->setSizes({m_panes->height() - usual, usual});
    });
    connect(m_toProblems, &QAction::triggered, m_problems, [this](bool shown) {
        if (shown)
            m_problems->setFocus();
    });
}

Page& Workspace::page() const {
    return *static_cast<Page*>(m_stack->currentWidget());
}

const QAction& Workspace::pageAction() const {
    return *m_pages.key(&page());
}

bool Workspace::showsDeck() const {
    return m_document.isOpen() && page().kind() == Page::Kind::Deck;
}

QList<QAction*> Workspace::pageActions() const {
    return m_pageActions->actions();
}

void Workspace::cancelDeckJobs() {
    for (Page* page : std::as_const(m_pages)) {
        if (page->kind() == Page::Kind::Deck)
            page->cancelJobs();
    }
}

void Workspace::cancelAllJobs() {
    for (Page* page : std::as_const(m_pages))
        page->cancelJobs();
}

bool Workspace::mayClose() {
    return std::ranges::all_of(m_pages.values(), &Page::mayClose);
}

void Workspace::showCards() {
    m_toCards->trigger();
}

void Workspace::turnTo(QAction* action) {
    Page* next = m_pages[action];
    if (next == &page())
        return;
    m_document.endGesture();
    // A stack is as large as its largest page, and only some pages leave room for the problems.
    page().setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    next->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_stack->setCurrentWidget(next);
    // Only now, as some pages make their widgets when they are first shown.
    if (next != m_cards)
        m_sizes.follow(action->objectName(), next->findChildren<QSplitter*>());
    keepOutlinesVisible(next);
    showProblems();
    emit pageChanged();
}

void Workspace::followDocument() {
    const bool isOpen = m_document.isOpen();
    // Closing a deck does not concern Play and Cube, and a first deck that is opened from Play is wanted there.
    const bool stays =
        isOpen ? m_toStart->isVisible() && m_toPlay->isChecked() : page().kind() == Page::Kind::Standalone;
    m_toStart->setVisible(!isOpen);
    for (QAction* action : {m_toPieces, m_toTiers, m_toCards, m_toStatistics, m_toPrint})
        action->setVisible(isOpen);
    showProblems();
    if (stays)
        return;
    const auto showFirstPage = [this] {
        if (!m_document.isOpen())
            return m_toStart->trigger();
        const Deck& deck = m_document.deck();
        (deck.cards.empty() && deck.tiers.empty() ? m_toPieces : m_toCards)->trigger();
    };
    // Queued, so that no page is shown before it has heard of the new deck.
    if (isOpen || !m_toStart->isChecked())
        QMetaObject::invokeMethod(this, showFirstPage, Qt::QueuedConnection);
}

void Workspace::showProblems() {
    m_toProblems->setVisible(showsDeck());
    m_problems->setVisible(showsDeck() && m_toProblems->isChecked());
}

void Workspace::showProblemState() {
    const int count = m_problems->errors() + m_problems->warnings();
    m_toProblems->setText(tr("P&roblems"));
    m_toProblems->setData(count);
    m_toProblems->setToolTip(m_problems->summary());
    if (count > 0)
        m_toProblems->setIcon(colourIcon(m_problems->errors() > 0 ? QStringLiteral("severity-error")
                                                                  : QStringLiteral("severity-warning")));
    else
        m_toProblems->setIcon(
            studioIcon(m_problems->state() == ProblemsPanel::State::Checked ? "checked" : "unchecked"));
}

void Workspace::saveLayout() const {
    QSettings().setValue("layout/problems", m_toProblems->isChecked());
    m_sizes.save();
}

void focusFirstControl(const QWidget* page) {
    if (QWidget* chosen = page->focusProxy())
        return chosen->setFocus();
    for (QWidget* control = page->nextInFocusChain(); control != page; control = control->nextInFocusChain()) {
        if (page->isAncestorOf(control) && control->isVisibleTo(page) && control->isEnabled() &&
            (control->focusPolicy() & Qt::TabFocus) != 0)
            return control->setFocus();
    }
}

} // namespace cubewright
