#include "deck/cards/card_list.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "deck/cards/card_delegate.h"
#include "deck/cards/card_list_model.h"
#include "deck/cards/chosen_card.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QVBoxLayout>

#include <unordered_set>

namespace cubewright {

CardList::CardList(ChosenCard& chosen, QWidget* parent)
    : QWidget(parent), m_chosen(chosen), m_model(new CardListModel(this)), m_filter(new QLineEdit),
      m_view(new QListView), m_count(plainLabel(TextRole::Muted)), m_find(new QAction(this)) {
    m_filter->setObjectName("cardFilter");
    m_filter->setClearButtonEnabled(true);
    m_find->setShortcut(QKeySequence::Find);
    m_count->setObjectName("cardCount");
    m_count->setContentsMargins(10, 4, 8, 0);
    m_count->setMinimumWidth(1);
    m_view->setObjectName("cardList");
    m_view->setModel(m_model);
    m_view->setItemDelegate(new CardDelegate(m_view));
    m_view->setUniformItemSizes(true);
    m_view->setSelectionMode(QListView::ExtendedSelection);
    m_view->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setMinimumWidth(160);
    m_view->viewport()->setAttribute(Qt::WA_Hover);

    auto* filterRow = new QHBoxLayout;
    filterRow->setContentsMargins(8, 10, 8, 6);
    filterRow->addWidget(m_filter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_count);
    // After the list in the order of the focus, which would else start in a field that keeps the stepping keys.
    layout->insertLayout(0, filterRow);

    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (m_follows || !current.isValid())
            return;
        const QScopedValueRollback leavesSelectionToTheUser(m_follows, true);
        m_chosen.choose(m_model->cardAt(current.row()), m_chosen.task().value_or(TaskRef()).task);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CardList::selectionChanged);
    connect(this, &CardList::selectionChanged, this, &CardList::showCount);
    connect(m_filter, &QLineEdit::textEdited, this, &CardList::applyFilter);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] { m_view->setFocus(); });
    connect(m_find, &QAction::triggered, this, [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    });
    connect(&chosen, &ChosenCard::changed, this, &CardList::showDeck);
    keepTranslated(this, [this] {
        m_view->setAccessibleName(tr("Cards"));
        //: A noun, in an empty search field.
        m_filter->setPlaceholderText(tr("Filter"));
        nameControl(m_filter, tr("Filter the cards by id, tier, round, “locked” or “unlocked”"));
        m_find->setText(tr("Filter the Cards"));
        showCount();
    });
}

CardNumbers CardList::selectedCards() const {
    CardNumbers cards;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            cards.push_back(m_model->cardAt(row));
    }
    if (cards.empty() && m_chosen.card() != nullptr && m_model->indexOfCard(m_chosen.number()).isValid())
        cards.push_back(m_chosen.number());
    std::ranges::sort(cards);
    cards.erase(std::unique(cards.begin(), cards.end()), cards.end());
    return cards;
}

void CardList::select(const CardNumbers& cards) {
    if (cards.empty())
        return;
    if (!std::ranges::all_of(cards, [this](std::size_t card) { return m_model->indexOfCard(card).isValid(); }))
        m_filter->clear();
    m_chosen.choose(cards.front(), 0);
    showDeck();
    selectRows(cards);
    m_view->scrollTo(m_view->currentIndex());
}

void CardList::chooseListedFrom(std::size_t card) {
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (m_model->cardAt(row) >= card || row == m_model->rowCount() - 1)
            return m_chosen.choose(m_model->cardAt(row), 0);
    }
}

void CardList::showDeck() {
    if (m_follows)
        return;
    const QScopedValueRollback follows(m_follows, true);
    // Places in the deck change, so the selection is carried over by id.
    const Snapshot before = m_model->snapshot();
    std::unordered_set<std::string_view> selected;
    for (const QModelIndex& row : m_view->selectionModel()->selectedIndexes())
        selected.insert(before->deck.cards[m_model->cardAt(row.row())].id);
    const int scrolled = m_view->verticalScrollBar()->value();
    if (m_chosen.card() == nullptr)
        m_filter->clear();
    m_model->show(m_chosen.snapshot(), m_filter->text());
    if (m_chosen.card() == nullptr)
        return emit selectionChanged();

    const bool stays = selected.contains(m_chosen.card()->id);
    const std::vector<Card>& cards = m_chosen.snapshot()->deck.cards;
    CardNumbers kept;
    for (std::size_t card = 0; card < cards.size(); ++card) {
        if (card == m_chosen.number() || (stays && selected.size() > 1 && selected.contains(cards[card].id)))
            kept.push_back(card);
    }
    selectRows(kept);
    m_view->verticalScrollBar()->setValue(scrolled);
    if (!stays)
        m_view->scrollTo(m_view->currentIndex());
}

void CardList::applyFilter() {
    showDeck();
    if (!m_view->currentIndex().isValid() && m_model->rowCount() > 0)
        m_chosen.choose(m_model->cardAt(0), 0);
    m_view->scrollTo(m_view->currentIndex());
}

void CardList::selectRows(const CardNumbers& cards) {
    const QScopedValueRollback follows(m_follows, true);
    QItemSelection rows;
    for (const std::size_t card : cards) {
        const QModelIndex row = m_model->indexOfCard(card);
        if (!rows.empty() && row.row() == rows.back().bottom() + 1)
            rows.back() = {rows.back().topLeft(), row};
        else if (row.isValid())
            rows.select(row, row);
    }
    m_view->selectionModel()->setCurrentIndex(m_model->indexOfCard(m_chosen.number()), QItemSelectionModel::NoUpdate);
    m_view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    emit selectionChanged();
}

void CardList::showCount() {
    const int listed = m_model->rowCount();
    const int all = m_model->snapshot() ? static_cast<int>(m_model->snapshot()->deck.cards.size()) : 0;
    const int selected = static_cast<int>(selectedCards().size());
    if (selected > 1)
        m_count->setText(tr("%Ln card(s) selected", nullptr, selected));
    else if (listed < all)
        m_count->setText(tr("%1 of %Ln card(s)", nullptr, all).arg(locale().toString(listed)));
    else
        m_count->setText(tr("%Ln card(s)", nullptr, all));
}

} // namespace cubewright
