#include "window/workspace.h"

#include "cards/cards_page.h"
#include "controls/icons.h"
#include "controls/translated.h"
#include "document/document.h"
#include "pieces/pieces_page.h"
#include "problems/problems_panel.h"
#include "statistics/statistics_page.h"
#include "tiers/tiers_page.h"
#include "window/navigation_bar.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace cubewright {
namespace {

/// A splitter is known by its place among all of them, and by its shape in case a later version has others.
QString keyOf(const QSplitter& splitter, int place) {
    return QStringLiteral("layout/%1-%2-%3").arg(place).arg(splitter.count()).arg(splitter.orientation());
}

} // namespace

Workspace::Workspace(Document& document)
    : m_document(document), m_pages(new QStackedWidget), m_pageActions(new QActionGroup(this)),
      m_toProblems(new QAction(this)), m_problems(new ProblemsPanel(document)) {
    auto* cards = new CardsPage(document);
    auto* statistics = new StatisticsPage(document);
    m_toPieces = addPage(new PiecesPage(document), "toPieces", "page-pieces");
    m_toTiers = addPage(new TiersPage(document), "toTiers", "page-tiers");
    m_toCards = addPage(cards, "toCards", "cards");
    m_toStatistics = addPage(statistics, "toStatistics", "page-statistics");
    m_toProblems->setObjectName("problems");
    m_toProblems->setCheckable(true);
    m_toProblems->setShortcut(Qt::CTRL | Qt::Key_K);
    m_problems->hide();

    auto* panes = new QSplitter(Qt::Vertical);
    panes->addWidget(m_pages);
    panes->addWidget(m_problems);
    panes->setChildrenCollapsible(false);
    panes->setStretchFactor(0, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(new NavigationBar(m_pageActions->actions(), m_toProblems));
    row->addWidget(panes, 1);
    m_splitters = findChildren<QSplitter*>(); // Now, as the order changes whenever a page is raised.

    connect(cards, &CardsPage::generateWanted, this, &Workspace::generateWanted);
    connect(cards, &CardsPage::rerollWanted, this, &Workspace::rerollWanted);
    connect(cards, &CardsPage::piecesWanted, m_toPieces, &QAction::trigger);
    connect(cards, &CardsPage::tiersWanted, m_toTiers, &QAction::trigger);
    connect(statistics, &StatisticsPage::cardsChosen, this, [this, cards](const QStringList& ids) {
        showCards();
        cards->selectCards(ids);
    });
    connect(m_problems, &ProblemsPanel::taskChosen, this, [this, cards](const QString& card, int task) {
        showCards();
        cards->showTask(card, task);
    });
    connect(m_problems, &ProblemsPanel::changed, this, &Workspace::showProblemState);
    connect(m_problems, &ProblemsPanel::closeWanted, m_toProblems, &QAction::toggle);
    connect(m_toProblems, &QAction::toggled, this, [this, panes](bool shown) {
        // Else Qt would hand the focus to the seed, where Return generates.
        if (!shown && m_problems->isAncestorOf(focusWidget()))
            focusFirstControl(&page());
        m_problems->setVisible(shown);
        const int usual = m_problems->sizeHint().height();
        if (shown && isVisible() && panes->sizes().back() < usual)
            panes->setSizes({panes->height() - usual, usual});
    });
    connect(m_toProblems, &QAction::triggered, m_problems, [this](bool shown) {
        if (shown)
            m_problems->setFocus();
    });
    // Queued, so that no page is shown before it has heard of the new deck.
    connect(&document, &Document::replaced, this, &Workspace::showFirstPage, Qt::QueuedConnection);
    keepTranslated(this, [this] {
        m_toPieces->setText(tr("&Pieces"));
        m_toTiers->setText(tr("&Tiers"));
        m_toCards->setText(tr("&Cards"));
        m_toStatistics->setText(tr("&Statistics"));
        showProblemState();
    });
    m_toPieces->setChecked(true);
}

QAction* Workspace::addPage(Page* page, const char* name, const char* icon) {
    const int place = m_pages->addWidget(page);
    QAction* action = m_pageActions->addAction(studioIcon(icon), {});
    action->setObjectName(name);
    action->setCheckable(true);
    action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + place));
    connect(action, &QAction::triggered, this, [this, page] {
        if (m_pages->currentWidget() == page)
            return;
        m_document.endGesture();
        m_pages->setCurrentWidget(page);
        emit pageChanged();
    });
    connect(page, &Page::told, this, &Workspace::told);
    connect(page, &Page::failed, this, &Workspace::failed);
    return action;
}

Page& Workspace::page() const {
    return *static_cast<Page*>(m_pages->currentWidget());
}

QList<QAction*> Workspace::navigation() const {
    return m_pageActions->actions() << m_toProblems;
}

void Workspace::cancelJobs() {
    for (Page* page : m_pages->findChildren<Page*>())
        page->cancelJobs();
}

void Workspace::showCards() {
    m_toCards->trigger();
}

void Workspace::showFirstPage() {
    if (m_document.isOpen()) {
        const Deck& deck = m_document.deck();
        (deck.cards.empty() && deck.tiers.empty() ? m_toPieces : m_toCards)->trigger();
    }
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
    QSettings settings;
    settings.setValue("layout/problems", m_toProblems->isChecked());
    for (int place = 0; const QSplitter* splitter : m_splitters)
        settings.setValue(keyOf(*splitter, place++), splitter->saveState());
}

void Workspace::restoreLayout() {
    const QSettings settings;
    m_toProblems->setChecked(settings.value("layout/problems").toBool());
    for (int place = 0; QSplitter * splitter : std::as_const(m_splitters))
        splitter->restoreState(settings.value(keyOf(*splitter, place++)).toByteArray());
}

void focusFirstControl(const QWidget* page) {
    for (QWidget* control = page->nextInFocusChain(); control != page; control = control->nextInFocusChain()) {
        if (page->isAncestorOf(control) && control->isVisibleTo(page) && control->isEnabled() &&
            (control->focusPolicy() & Qt::TabFocus) != 0)
            return control->setFocus();
    }
}

} // namespace cubewright
