#include "cards/no_cards_page.h"

#include "cards/piece_gallery.h"
#include "controls/look.h"
#include "controls/translated.h"
#include "document/document.h"
#include "messages/language.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace cubewright {

NoCardsPage::NoCardsPage(Document& document, QAction* generate, QWidget* parent)
    : QWidget(parent), m_document(document), m_title(plainLabel(TextRole::Title)), m_advice(plainLabel()),
      m_gallery(new PieceGallery), m_tiers(plainLabel(TextRole::Muted)), m_generate(primaryButton()) {
    fillWithTable(this);
    for (QLabel* label : {m_title, m_advice, m_tiers}) {
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(1); // A long title must not widen the window.
    }
    m_advice->setWordWrap(true);
    m_generate->setObjectName("generateButton");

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
    layout->addWidget(m_generate, 0, Qt::AlignHCenter);
    layout->addStretch(3);

    connect(m_generate, &QPushButton::clicked, generate, &QAction::trigger);
    connect(generate, &QAction::enabledChanged, m_generate, &QWidget::setEnabled);
    connect(&document, &Document::deckChanged, this, &NoCardsPage::showDeck);
    keepTranslated(this, [this] {
        m_gallery->setAccessibleName(tr("The deck's pieces"));
        m_generate->setText(tr("Generate Cards"));
        showDeck();
    });
}

void NoCardsPage::showDeck() {
    if (!m_document.isOpen() || !m_document.deck().cards.empty())
        return m_gallery->setSnapshot(nullptr);
    QStringList tiers;
    for (const Tier& tier : m_document.deck().tiers)
        tiers.append(textOf(tier.label()).simplified());
    m_gallery->setSnapshot(m_document.snapshot());
    m_title->setText(m_document.name());
    m_tiers->setText(tiers.join(QStringLiteral("  ·  ")));
    m_generate->setVisible(!tiers.isEmpty());
    m_advice->setText(tiers.isEmpty()
                          ? tr("This deck has no cards, and no tiers to generate them from. Add a tier to its file, "
                               "or open a built-in set.")
                          : tr("This deck has no cards yet. Generate them: each task is solved before it goes on a "
                               "card."));
}

} // namespace cubewright
