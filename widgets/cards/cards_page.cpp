#include "cards/cards_page.h"

#include "cards/card_browser.h"
#include "cards/no_cards_page.h"
#include "document/document.h"
#include "solutions/solution_panel.h"

#include <QAction>
#include <QStackedLayout>

namespace cubewright {

CardsPage::CardsPage(Document& document, QWidget* parent)
    : Page(parent), m_document(document), m_cards(new CardBrowser(document)), m_solutions(new SolutionPanel) {
    auto* generate = new QAction(this);
    connect(generate, &QAction::triggered, this, &CardsPage::generateWanted);
    auto* cards = new QSplitter;
    cards->addWidget(m_cards);
    cards->addWidget(m_solutions);
    cards->setChildrenCollapsible(false);
    cards->setHandleWidth(1);
    cards->setSizes({740, 460});
    auto* states = new QStackedLayout(this);
    states->addWidget(new NoCardsPage(document, generate));
    states->addWidget(cards);

    connect(m_cards, &CardBrowser::choiceChanged, this, [this, states] {
        m_solutions->showTask(m_document.snapshot(), m_cards->chosenTask());
        states->setCurrentIndex(m_document.isOpen() && !m_document.deck().cards.empty() ? 1 : 0);
    });
}

void CardsPage::showTask(const QString& card, int task) {
    const std::vector<Card>& cards = m_document.deck().cards;
    if (const auto found = std::ranges::find(cards, card.toStdString(), &Card::id); found != cards.end())
        m_cards->choose(static_cast<int>(found - cards.begin()), task - 1);
}

void CardsPage::selectCards(const QStringList& ids) {
    showTask(ids.value(0), 0);
}

ActionGroups CardsPage::viewActions() const {
    return {m_cards->navigation(), m_solutions->navigation(), m_solutions->viewActions()};
}

void CardsPage::cancelJobs() {
    m_solutions->search().stop();
}

} // namespace cubewright
