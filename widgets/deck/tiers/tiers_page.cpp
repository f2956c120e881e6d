#include "deck/tiers/tiers_page.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "deck/tiers/census_panel.h"
#include "deck/tiers/deck_settings_form.h"
#include "deck/tiers/tier_editor.h"
#include "deck/tiers/tier_list.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>

namespace cubewright {
namespace {

enum Sheet : std::uint8_t { Tiers, Invitation };

/// The settings have no use for the cards, and copying thousands would slow down every key.
Deck withoutCards(const Deck& deck) {
    const auto& [title, players, seed, print, pieces, tiers, cards, extras] = deck; // A new field must be added here.
    return {title, players, seed, print, pieces, tiers, {}, extras};
}

} // namespace

PageInfo TiersPage::info() {
    return {.name = "toTiers", .icon = "page-tiers", .title = TR_LATER("&Tiers"), .help = "studio.md#tiers"};
}

TiersPage::TiersPage(Document& document, QWidget* parent)
    : Page(parent), m_document(document), m_chosen(document), m_settings(new DeckSettingsForm(Qt::Horizontal)),
      m_list(new TierList(m_chosen)), m_census(new CensusPanel(m_chosen, m_counts)), m_stack(new QStackedLayout),
      m_advice(plainLabel()) {
    m_settings->setContentsMargins(14, 10, 14, 12);
    fillWithTable(m_settings);
    auto* editor = new TierEditor(m_chosen);
    const int em = fontMetrics().height();
    for (QWidget* side : std::initializer_list<QWidget*>{m_list, m_census}) {
        side->setMinimumWidth(17 * em);
        side->setMaximumWidth(23 * em);
    }
    auto* tiers = new QWidget;
    auto* columns = new QHBoxLayout(tiers);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(m_list, 2);
    columns->addWidget(editor, 5);
    columns->addWidget(m_census, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_settings);
    layout->addLayout(m_stack, 1);
    m_stack->insertWidget(Tiers, tiers);
    m_stack->insertWidget(Invitation, makeInvitation());

    connect(&document, &Document::replaced, &m_chosen, &ChosenTier::forget);
    connect(&document, &Document::deckChanged, this, &TiersPage::showDeck);
    connect(&m_chosen, &ChosenTier::changed, this, &TiersPage::showChoice);
    connect(&m_counts, &TierCounts::changed, this, &TiersPage::showCounts);
    connect(m_settings, &DeckSettingsForm::edited, this, [this](const Phrase& description, const QString& gesture) {
        const auto takeSettings = [this](Deck& deck) {
            std::vector<Card> cards = std::move(deck.cards);
            deck = m_settings->deck();
            deck.cards = std::move(cards);
        };
        m_document.edit(description, takeSettings, gesture);
    });
    connect(m_settings, &DeckSettingsForm::gestureEnded, &document, &Document::endGesture);
    connect(m_list, &TierList::added, editor, &TierEditor::offerName);
    connect(m_list, &TierList::told, this, &Page::told);
    keepTranslated(this, [this] { showDeck(); });
}

TiersPage::~TiersPage() {
    // The parts point to members, and a field that loses the focus as it goes still sends signals.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

ActionGroups TiersPage::editActions() const {
    return m_list->actionGroups();
}

void TiersPage::showEvent(QShowEvent* /*event*/) {
    showDeck();
    m_counts.setActive(true);
}

void TiersPage::hideEvent(QHideEvent* /*event*/) {
    m_counts.setActive(false);
}

QWidget* TiersPage::makeInvitation() {
    auto* invitation = new QWidget;
    QLabel* title = plainLabel(TextRole::Title);
    QPushButton* add = primaryButton();
    add->setObjectName("addFirstTier");
    m_advice->setWordWrap(true);
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setContentsMargins(12 * fontMetrics().height(), 0, 12 * fontMetrics().height(), 0);
    auto* layout = new QVBoxLayout(invitation);
    layout->setSpacing(14);
    layout->addStretch(2);
    layout->addWidget(title, 0, Qt::AlignHCenter);
    layout->addWidget(m_advice);
    layout->addWidget(add, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    connect(add, &QPushButton::clicked, m_list->adder(), &QAction::trigger);
    keepTranslated(invitation, [title, add] {
        title->setText(tr("No tiers yet"));
        add->setText(tr("Add a Tier"));
    });
    return invitation;
}

void TiersPage::showDeck() {
    // Also while hidden, so that a count which no tier needs any more stops.
    m_counts.setSnapshot(m_document.snapshot());
    {
        const QSignalBlocker quiet(m_chosen);
        m_chosen.follow();
    }
    if (!isVisible() || !m_document.isOpen())
        return m_list->showActions();
    m_list->present(m_counts);
    m_stack->setCurrentIndex(m_chosen.row() ? Tiers : Invitation);
    if (m_chosen.row())
        return m_chosen.follow();

    m_list->showActions();
    m_settings->setDeck(withoutCards(m_document.deck()));
    m_advice->setText(m_document.deck().pieces.empty()
                          ? tr("A tier is one level of difficulty, and the rules that its cards are generated by. Add "
                               "pieces first, on the Pieces page: a new tier then starts with a size that suits them.")
                          : tr("A tier is one level of difficulty, and the rules that its cards are generated by. A "
                               "new tier starts with a size that suits your pieces."));
}

void TiersPage::showChoice() {
    m_counts.prefer(m_chosen.row().value());
    m_settings->setDeck(withoutCards(m_document.deck()), m_chosen.row());
    m_list->showChoice();
    m_census->showCount();
}

void TiersPage::showCounts() {
    if (!isVisible() || !m_chosen.row())
        return;
    m_list->presentCounts(m_counts);
    m_census->showCount();
}

} // namespace cubewright
