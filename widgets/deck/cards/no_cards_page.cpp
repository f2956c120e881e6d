#include "deck/cards/no_cards_page.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "deck/cards/piece_gallery.h"
#include "deck/model/built_in_names.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace cubewright {

NoCardsPage::NoCardsPage(QWidget* parent)
    : QWidget(parent), m_title(plainLabel(TextRole::Title)), m_advice(plainLabel()), m_gallery(new PieceGallery),
      m_tiers(plainLabel(TextRole::Muted)), m_drawPieces(primaryButton()), m_addTier(primaryButton()),
      m_generate(primaryButton()), m_addCard(new QPushButton) {
    fillWithTable(this);
    for (QLabel* label : {m_title, m_advice, m_tiers}) {
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(1); // A long list of tiers must not widen the window.
    }
    m_advice->setObjectName("noCardsAdvice");
    m_advice->setWordWrap(true);
    m_addCard->setAutoDefault(true);
    m_addCard->setMinimumHeight(m_generate->sizeHint().height());

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(12);
    const auto offer = [&](QPushButton* button, const char* name, void (NoCardsPage::*wanted)()) {
        button->setObjectName(name);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, wanted);
    };
    buttons->addStretch();
    offer(m_drawPieces, "drawPiecesButton", &NoCardsPage::piecesWanted);
    offer(m_addTier, "addTierButton", &NoCardsPage::tiersWanted);
    offer(m_generate, "generateButton", &NoCardsPage::generateWanted);
    offer(m_addCard, "addCardButton", &NoCardsPage::cardWanted);
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(32, 16, 32, 16);
    layout->setSpacing(8);
    layout->addStretch(2);
    layout->addWidget(m_title);
    layout->addWidget(m_tiers);
    layout->addSpacing(16);
    layout->addWidget(m_gallery);
    layout->addSpacing(16);
    layout->addWidget(m_advice);
    layout->addSpacing(6);
    layout->addLayout(buttons);
    layout->addStretch(3);

    keepTranslated(this, [this] {
        m_title->setText(tr("No cards yet"));
        m_gallery->setAccessibleName(tr("The deck's pieces"));
        m_drawPieces->setText(tr("Draw Pieces"));
        m_addTier->setText(tr("Add a Tier"));
        m_generate->setText(tr("Generate Cards"));
        m_addCard->setText(tr("Add a Card by Hand"));
        m_addCard->setMinimumWidth(m_addCard->sizeHint().width() + 32);
        showDeck();
    });
}

void NoCardsPage::setSnapshot(Snapshot snapshot) {
    if (std::exchange(m_snapshot, snapshot) == snapshot)
        return;
    m_gallery->setSnapshot(std::move(snapshot));
    showDeck();
}

void NoCardsPage::showDeck() {
    if (!m_snapshot)
        return;
    QStringList tiers;
    for (const Tier& tier : m_snapshot->deck.tiers)
        tiers.append(shownName(tier).simplified());
    m_tiers->setText(tiers.join(QStringLiteral("  ·  ")));
    const bool hasPieces = !m_snapshot->index.shapes().empty();
    m_gallery->setVisible(hasPieces);
    m_tiers->setVisible(hasPieces && !tiers.isEmpty());
    m_drawPieces->setVisible(!hasPieces);
    m_addTier->setVisible(hasPieces && tiers.isEmpty());
    m_generate->setVisible(hasPieces && !tiers.isEmpty());
    if (!hasPieces)
        m_advice->setText(tr("A card asks the player to fill a target with pieces, so draw some pieces first."));
    else if (tiers.isEmpty())
        m_advice->setText(tr("Add a tier to generate cards from its rules, or draw a card yourself."));
    else
        m_advice->setText(
            tr("Generate cards from the tiers, or draw one yourself. Each task is solved before it goes on a card."));
}

} // namespace cubewright
