#include "deck/cards/cards_page.h"

#include "base/controls/look.h"
#include "base/translation/language.h"
#include "deck/cards/card_commands.h"
#include "deck/cards/card_editor.h"
#include "deck/cards/card_list.h"
#include "deck/cards/chosen_card.h"
#include "deck/cards/no_cards_page.h"
#include "deck/cards/suggestion_panel.h"
#include "deck/cards/target_editor.h"
#include "deck/solutions/solution_panel.h"

#include <QAction>
#include <QListView>
#include <QSplitter>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace cubewright {

PageInfo CardsPage::info() {
    return {.name = "toCards", .icon = "cards", .title = TR_LATER("&Cards"), .help = "studio.md#cards"};
}

CardsPage::CardsPage(Document& document, QWidget* parent)
    : Page(parent), m_chosen(new ChosenCard(document, this)), m_list(new CardList(*m_chosen)),
      m_commands(new CardCommands(*m_chosen, *m_list)), m_editor(new CardEditor(*m_chosen)),
      m_solutions(new SolutionPanel), m_noCards(new NoCardsPage), m_states(new QStackedLayout(this)) {
    m_states->addWidget(m_noCards);
    m_states->addWidget(makeColumns());

    connect(m_noCards, &NoCardsPage::piecesWanted, this, &CardsPage::piecesWanted);
    connect(m_noCards, &NoCardsPage::tiersWanted, this, &CardsPage::tiersWanted);
    connect(m_noCards, &NoCardsPage::generateWanted, this, &CardsPage::generateWanted);
    connect(m_noCards, &NoCardsPage::cardWanted, m_commands, &CardCommands::addCard);
    connect(m_commands, &CardCommands::cardAdded, m_editor, &CardEditor::startDrawing);
    connect(m_commands, &CardCommands::rerollWanted, this, &CardsPage::rerollWanted);
    connect(m_editor->playAction(), &QAction::triggered, this, [this] {
        if (const std::optional<TaskRef> task = m_chosen->task())
            emit playWanted(textOf(m_chosen->card()->id), static_cast<int>(task->task) + 1);
    });
    connect(m_commands, &CardCommands::told, this, &Page::told);
    connect(m_chosen, &ChosenCard::refused, this, &Page::told);
    connect(m_chosen, &ChosenCard::changed, this, &CardsPage::showChoice);
    connect(&m_solutions->search(), &TaskSearch::changed, this, &CardsPage::markObstacle);
    // The document may have a deck already.
    emit m_chosen->changed();
}

CardsPage::~CardsPage() {
    // They refer to the chosen card, which as the first child would go before them.
    delete m_states->widget(1);
}

void CardsPage::showTask(const QString& card, int task) {
    selectCards({card});
    if (m_chosen->card() != nullptr && textOf(m_chosen->card()->id) == card)
        m_chosen->chooseTask(task - 1);
}

void CardsPage::selectCards(const QStringList& ids) {
    if (m_chosen->card() == nullptr)
        return;
    const QSet<QString> wanted(ids.begin(), ids.end());
    const std::vector<Card>& cards = m_chosen->snapshot()->deck.cards;
    CardNumbers numbers;
    for (std::size_t card = 0; card < cards.size(); ++card) {
        if (wanted.contains(textOf(cards[card].id)))
            numbers.push_back(card);
    }
    m_list->select(numbers);
}

ActionGroups CardsPage::editActions() const {
    return m_commands->groups() << m_editor->editActions();
}

ActionGroups CardsPage::viewActions() const {
    return {{m_editor->playAction()},
            m_editor->navigation() << m_list->findAction(),
            m_solutions->navigation(),
            m_solutions->viewActions()};
}

void CardsPage::cancelJobs() {
    m_solutions->search().stop();
    m_editor->suggestions().stop();
}

QWidget* CardsPage::makeColumns() {
    auto* cards = new QWidget;
    fillWithBase(cards);
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list, 1);
    column->addWidget(m_commands);

    auto* columns = new QSplitter;
    columns->setObjectName("cardColumns");
    columns->addWidget(cards);
    columns->addWidget(m_editor);
    columns->addWidget(m_solutions);
    columns->setChildrenCollapsible(false);
    columns->setHandleWidth(1);
    columns->setStretchFactor(1, 1);
    columns->setStretchFactor(2, 1);
    columns->setSizes({210, 560, 430});
    return columns;
}

void CardsPage::showChoice() {
    const bool hasCards = m_chosen->card() != nullptr;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_noCards->setSnapshot(hasCards ? nullptr : m_chosen->snapshot());
    m_solutions->showTask(m_chosen->snapshot(), m_chosen->task());
    markObstacle();
    m_list->findAction()->setEnabled(hasCards);
    if (m_states->currentIndex() == (hasCards ? 1 : 0))
        return;
    m_states->setCurrentIndex(hasCards ? 1 : 0);
    if (hasCards && hadFocus)
        m_list->view()->setFocus();
}

void CardsPage::markObstacle() {
    const std::optional<NoSolution>& reason = m_solutions->search().findings().noSolution;
    m_editor->target().setMarked(reason && reason->obstacle ? reason->obstacle->cells : Cells());
}

} // namespace cubewright
