#include "deck/fields/card_basics.h"

#include "base/controls/field_form.h"
#include "base/controls/name_field.h"
#include "base/controls/number_field.h"
#include "base/controls/translated.h"
#include "base/translation/language.h"
#include "deck/model/built_in_names.h"
#include "deck/model/card_layout.h"
#include "deck/model/deck_limits.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace cubewright {
namespace {

struct ListedSize {
    SizeMm size;
    const char* text = nullptr;
};

constexpr std::array<ListedSize, 9> listedSizes{{
    //: Four such cards fit on a sheet of paper.
    {standardCardSizes[0], QT_TRANSLATE_NOOP("cubewright::CardBasics", "%1 × %2 mm, 4 a sheet")},
    {standardCardSizes[1], QT_TRANSLATE_NOOP("cubewright::CardBasics", "%1 × %2 mm, 2 a sheet")},
    {standardCardSizes[2], QT_TRANSLATE_NOOP("cubewright::CardBasics", "%1 × %2 mm, 1 a sheet")},
    {{63.5, 88.9}, QT_TRANSLATE_NOOP("cubewright::CardBasics", "%1 × %2 mm, poker")},
    {{70, 120}, QT_TRANSLATE_NOOP("cubewright::CardBasics", "%1 × %2 mm, tarot")},
    {{88.9, 139.7}, QT_TRANSLATE_NOOP("cubewright::CardBasics", "%1 × %2 mm, jumbo")},
    {{254, 127}, /*: A place mat. */ QT_TRANSLATE_NOOP("cubewright::CardBasics", "%1 × %2 mm, mat")},
    {{105, 148}, QT_TRANSLATE_NOOP("cubewright::CardBasics", "%1 × %2 mm, A6")},
    {{148, 210}, QT_TRANSLATE_NOOP("cubewright::CardBasics", "%1 × %2 mm, A5")},
}};
constexpr int automaticRow = 0;
constexpr int customRow = listedSizes.size() + 1;

} // namespace

CardBasics::CardBasics(FieldForm& form)
    : QObject(&form), m_form(form), m_title(new QLineEdit),
      m_cube(new NumberField(QStringLiteral("cubeSize"), limits::smallestCellMm, limits::largestCellMm, 2)),
      m_cardSize(new QComboBox), m_cardWidth(new NumberField(QStringLiteral("cardWidth"), 1, limits::longestCardMm, 1)),
      m_cardHeight(new NumberField(QStringLiteral("cardHeight"), 1, limits::longestCardMm, 1)),
      m_custom(rowOf({m_cardWidth, new QLabel(QStringLiteral("×")), m_cardHeight})) {
    m_title->setObjectName("deckTitle");
    m_cardSize->setObjectName("cardSize");
    m_cardSize->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (int row = 0; row <= customRow; ++row)
        m_cardSize->addItem({});
    for (QWidget* field : std::initializer_list<QWidget*>{m_title, m_cube, m_cardSize, m_custom})
        form.addRow(field);
    connectFields();
    keepTranslated(m_title, [this] { setTexts(); });
}

void CardBasics::present(const Deck& deck) {
    presentName(*m_title, deck.title, shownTitle(deck));
    m_cube->present(deck.print.cell);
    m_size = deck.print.card;
    int row = automaticRow;
    if (m_size) {
        const auto* listed = std::ranges::find(listedSizes, *m_size, &ListedSize::size);
        row = m_size == m_customSize ? customRow : static_cast<int>(listed - listedSizes.begin()) + 1;
        m_cardWidth->present(m_size->width);
        m_cardHeight->present(m_size->height);
    }
    m_cardSize->setCurrentIndex(row);
    m_form.showRow(m_custom, row == customRow);
}

void CardBasics::connectFields() {
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& title) {
        emit edited(
            TR_LATER("Change Title"), [title](Deck& deck) { deck.title = title.toStdString(); }, m_title->objectName());
    });
    connect(m_cube, &NumberField::edited, this, [this](double cell) {
        emit edited(TR_LATER("Change Cube Size"), [cell](Deck& deck) { deck.print.cell = cell; }, m_cube->objectName());
    });
    for (NumberField* field : {m_cardWidth, m_cardHeight}) {
        connect(field, &NumberField::edited, this, [this, field](double length) {
            SizeMm size = m_size.value_or(standardCardSizes[1]);
            (field == m_cardWidth ? size.width : size.height) = length;
            setCardSize(size, true, field->objectName());
        });
    }
    connect(m_cardSize, &QComboBox::activated, this, [this](int row) {
        if (row == customRow)
            setCardSize(m_size.value_or(standardCardSizes[1]), true);
        else
            setCardSize(row == automaticRow ? std::nullopt : std::optional(listedSizes[row - 1].size), false);
    });
    connect(m_title, &QLineEdit::editingFinished, this, &CardBasics::gestureEnded);
    for (const NumberField* field : {m_cube, m_cardWidth, m_cardHeight})
        connect(field, &NumberField::editingFinished, this, &CardBasics::gestureEnded);
}

void CardBasics::setTexts() {
    m_form.nameRow(m_title, tr("Deck title"));
    m_form.nameRow(m_cube, tr("Cube size"));
    m_form.nameRow(m_cardSize, tr("Card size"));
    m_title->setPlaceholderText(tr("Untitled"));
    m_cube->setSuffix(tr(" mm"));
    m_cube->setName(tr("The edge of one cube of your pieces, in millimetres"));
    m_cardWidth->setName(tr("Card width in millimetres"));
    m_cardHeight->setName(tr("Card height in millimetres"));
    m_cardSize->setToolTip(tr("Automatic takes the smallest of the three standard sizes that holds all cards."));
    m_cardSize->setItemText(automaticRow, tr("Automatic"));
    for (int row = 1; const ListedSize& listed : listedSizes)
        m_cardSize->setItemText(row++, tr(listed.text).arg(figure(listed.size.width), figure(listed.size.height)));
    m_cardSize->setItemText(customRow, tr("Custom, in mm"));
}

void CardBasics::setCardSize(std::optional<SizeMm> size, bool isCustom, const QString& gesture) {
    m_customSize = isCustom ? size : std::nullopt;
    // Also when the deck stays as it is, and so presents nothing anew.
    m_form.showRow(m_custom, isCustom);
    emit edited(TR_LATER("Change Card Size"), [size](Deck& deck) { deck.print.card = size; }, gesture);
}

} // namespace cubewright
