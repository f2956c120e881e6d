#include "tiers/deck_settings_form.h"

#include "controls/look.h"
#include "controls/note.h"
#include "controls/number_field.h"
#include "controls/translated.h"
#include "deck/card_layout.h"
#include "deck/deck_limits.h"
#include "editing/tier_board.h"
#include "editing/tier_edits.h"
#include "messages/language.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace cubewright {
namespace {

struct ListedSize {
    SizeMm size;
    const char* text = nullptr;
};

constexpr std::array<ListedSize, 8> listedSizes{{
    {standardCardSizes[0], QT_TRANSLATE_NOOP("cubewright::DeckSettingsForm", "%1 × %2 mm, 4 a sheet")},
    {standardCardSizes[1], QT_TRANSLATE_NOOP("cubewright::DeckSettingsForm", "%1 × %2 mm, 2 a sheet")},
    {standardCardSizes[2], QT_TRANSLATE_NOOP("cubewright::DeckSettingsForm", "%1 × %2 mm, 1 a sheet")},
    {{63.5, 88.9}, QT_TRANSLATE_NOOP("cubewright::DeckSettingsForm", "%1 × %2 mm, poker")},
    {{70, 120}, QT_TRANSLATE_NOOP("cubewright::DeckSettingsForm", "%1 × %2 mm, tarot")},
    {{89, 127}, QT_TRANSLATE_NOOP("cubewright::DeckSettingsForm", "%1 × %2 mm, jumbo")},
    {{105, 148}, QT_TRANSLATE_NOOP("cubewright::DeckSettingsForm", "%1 × %2 mm, A6")},
    {{148, 210}, QT_TRANSLATE_NOOP("cubewright::DeckSettingsForm", "%1 × %2 mm, A5")},
}};
constexpr int automaticRow = 0;
constexpr int customRow = listedSizes.size() + 1;

} // namespace

DeckSettingsForm::DeckSettingsForm(Qt::Orientation orientation, QWidget* parent)
    : QWidget(parent), m_title(new QLineEdit),
      m_players(new NumberField(QStringLiteral("deckPlayers"), 1, limits::players)),
      m_cube(new NumberField(QStringLiteral("cubeSize"), limits::smallestCellMm, limits::largestCellMm, 2)),
      m_cardSize(new QComboBox), m_cardWidth(new NumberField(QStringLiteral("cardWidth"), 1, limits::longestCardMm, 1)),
      m_cardHeight(new NumberField(QStringLiteral("cardHeight"), 1, limits::longestCardMm, 1)), m_board(plainLabel()),
      m_useBoard(new QPushButton), m_warning(new Note("boardWarning")) {
    m_title->setObjectName("deckTitle");
    m_cardSize->setObjectName("cardSize");
    m_board->setObjectName("largestBoard");
    m_useBoard->setObjectName("useLargestBoard");
    m_useBoard->setAutoDefault(false);
    m_board->setFont(scaledFont(font(), 1, QFont::DemiBold));
    m_cardSize->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (int row = 0; row <= customRow; ++row)
        m_cardSize->addItem({});
    m_custom = rowOf({m_cardWidth, new QLabel(QStringLiteral("×")), m_cardHeight});
    setFocusProxy(m_title);

    layOut(orientation);
    connectFields();
    keepTranslated(this, [this] { setTexts(); });
}

void DeckSettingsForm::setDeck(Deck deck, std::optional<std::size_t> tier) {
    m_deck = std::move(deck);
    m_tier = tier;
    showDeck();
}

void DeckSettingsForm::layOut(Qt::Orientation orientation) {
    const std::array<QWidget*, FieldCount> buddies{m_title, m_players, m_cube, m_cardSize, m_useBoard};
    const std::array<QWidget*, FieldCount> fields{m_title, m_players, m_cube, rowOf({m_cardSize, m_custom}),
                                                  rowOf({m_board, m_useBoard})};
    const bool isStrip = orientation == Qt::Horizontal;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(isStrip ? 3 : 8);
    grid->setColumnStretch(isStrip ? Title : 1, 1);
    for (int field = 0; field < FieldCount; ++field) {
        m_labels[field] = plainLabel(isStrip ? TextRole::Muted : TextRole::Body);
        m_labels[field]->setBuddy(buddies[field]);
        grid->addWidget(m_labels[field], isStrip ? 0 : field, isStrip ? field : 0);
        grid->addWidget(fields[field], isStrip ? 1 : field, isStrip ? field : 1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(grid);
    layout->addWidget(m_warning);
    layout->addStretch();
}

void DeckSettingsForm::connectFields() {
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& title) {
        m_deck.title = title.toStdString();
        commit(tr("Change Title"), m_title->objectName());
    });
    connect(m_players, &NumberField::edited, this, [this](double players) {
        m_deck.players = static_cast<int>(players);
        commit(tr("Change Players"), m_players->objectName());
    });
    connect(m_cube, &NumberField::edited, this, [this](double cell) {
        m_deck.print.cell = cell;
        commit(tr("Change Cube Size"), m_cube->objectName());
    });
    for (NumberField* field : {m_cardWidth, m_cardHeight}) {
        connect(field, &NumberField::edited, this, [this, field](double length) {
            SizeMm size = largestCardSize(m_deck);
            (field == m_cardWidth ? size.width : size.height) = length;
            m_customSize = m_deck.print.card = size;
            commit(tr("Change Card Size"), field->objectName());
        });
    }
    connect(m_cardSize, &QComboBox::activated, this, &DeckSettingsForm::chooseCardSize);
    connect(m_useBoard, &QPushButton::clicked, this, &DeckSettingsForm::useLargestBoard);
    connect(m_title, &QLineEdit::editingFinished, this, &DeckSettingsForm::gestureEnded);
    for (const NumberField* field : {m_players, m_cube, m_cardWidth, m_cardHeight})
        connect(field, &NumberField::editingFinished, this, &DeckSettingsForm::gestureEnded);
}

void DeckSettingsForm::setTexts() {
    m_labels[Title]->setText(tr("Deck title"));
    m_labels[Players]->setText(tr("Players"));
    m_labels[Cube]->setText(tr("Cube size"));
    m_labels[CardSize]->setText(tr("Card size"));
    m_title->setPlaceholderText(tr("Untitled"));
    m_players->setName(tr("Players, and so cards in a round"));
    m_cube->setSuffix(tr(" mm"));
    m_cube->setName(tr("The edge of one cube of your pieces, in millimetres"));
    m_cardWidth->setName(tr("Card width in millimetres"));
    m_cardHeight->setName(tr("Card height in millimetres"));
    m_cardSize->setAccessibleName(tr("Card size"));
    m_cardSize->setToolTip(tr("Automatic takes the smallest of the three standard sizes that holds all cards."));
    m_cardSize->setItemText(automaticRow, tr("Automatic"));
    for (int row = 1; const ListedSize& listed : listedSizes)
        m_cardSize->setItemText(row++, tr(listed.text).arg(figure(listed.size.width), figure(listed.size.height)));
    m_cardSize->setItemText(customRow, tr("Custom, in mm"));
    showDeck();
}

void DeckSettingsForm::commit(const QString& description, const QString& gesture) {
    showDeck();
    emit edited(description, gesture);
}

void DeckSettingsForm::chooseCardSize(int row) {
    if (row == automaticRow)
        m_deck.print.card.reset();
    else if (row == customRow)
        m_deck.print.card = m_deck.print.card.value_or(standardCardSizes[1]);
    else
        m_deck.print.card = listedSizes[row - 1].size;
    m_customSize = row == customRow ? m_deck.print.card : std::nullopt;
    commit(tr("Change Card Size"));
}

void DeckSettingsForm::useLargestBoard() {
    const Board board = largest().value();
    for (const std::size_t tier : m_tier ? std::vector{*m_tier} : tiersTooLarge())
        m_deck.tiers[tier].board = board;
    commit(tr("Use Largest Board"));
}

void DeckSettingsForm::showDeck() {
    if (const QString title = textOf(m_deck.title); title != m_title->text()) {
        m_title->setText(title);
        m_title->setCursorPosition(0);
    }
    m_players->present(m_deck.players);
    m_cube->present(m_deck.print.cell);
    showCardSize();
    showBoard();
}

void DeckSettingsForm::showCardSize() {
    int row = automaticRow;
    if (const std::optional<SizeMm> size = m_deck.print.card) {
        const auto* listed = std::ranges::find(listedSizes, *size, &ListedSize::size);
        row = size == m_customSize ? customRow : static_cast<int>(listed - listedSizes.begin()) + 1;
        m_cardWidth->present(size->width);
        m_cardHeight->present(size->height);
    }
    m_cardSize->setCurrentIndex(row);
    m_custom->setVisible(row == customRow);
}

void DeckSettingsForm::showBoard() {
    const std::optional<Board> board = largest();
    const std::vector<std::size_t> tooLarge = tiersTooLarge();
    m_board->setText(board ? tr("%L1 × %L2 squares").arg(board->width).arg(board->depth) : tr("None"));
    const SizeMm size = largestCardSize(m_deck);
    m_labels[LargestBoard]->setText(
        m_deck.print.card ? tr("Largest board that fits")
                          : tr("Largest board, on %1 × %2 mm").arg(figure(size.width), figure(size.height)));
    m_useBoard->setText(m_tier ? tr("Use for This Tier") : tr("Use It"));
    m_useBoard->setVisible(m_tier || !tooLarge.empty());
    m_useBoard->setEnabled(board && (!m_tier || m_deck.tiers[*m_tier].board != *board));

    QString warning;
    if (!board) {
        warning = tr("No board fits on a card beside its tasks. Choose a larger card, smaller cubes or fewer tasks.");
    } else if (!tooLarge.empty()) {
        const Tier& tier = m_deck.tiers[tooLarge.front()];
        const QString name = fontMetrics().elidedText(textOf(tier.label()).simplified(), Qt::ElideRight, 200);
        warning = tr("The %1 × %2 board of “%3” does not fit on a card. Use the largest board, a larger card or "
                     "smaller cubes.")
                      .arg(figure(tier.board.width), figure(tier.board.depth), name);
    }
    m_warning->say(Standing::Doubtful, warning);
}

std::optional<Board> DeckSettingsForm::largest() const {
    if (m_tier)
        return largestBoard(m_deck, m_deck.tiers[*m_tier]);
    return largestBoard(m_deck, m_deck.tiers.empty() ? suggestedTier(m_deck) : fullestTier(m_deck.tiers));
}

std::vector<std::size_t> DeckSettingsForm::tiersTooLarge() const {
    std::vector<std::size_t> tiers;
    for (std::size_t tier = 0; tier < m_deck.tiers.size(); ++tier) {
        if (tier == m_tier.value_or(tier) && !cardSizeFor(m_deck, m_deck.tiers[tier]))
            tiers.push_back(tier);
    }
    return tiers;
}

} // namespace cubewright
