#include "deck/cards/target_editor.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "deck/cards/chosen_card.h"
#include "deck/cards/footprint_editor.h"
#include "deck/model/card_layout.h"
#include "publish/print/palette.h"
#include "puzzle/viewport/sculpt_editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QRadioButton>
#include <QStackedWidget>

namespace cubewright {

TargetEditor::TargetEditor(ChosenCard& chosen, QWidget* parent)
    : QWidget(parent), m_chosen(chosen), m_asFootprint(new QRadioButton), m_asSculpture(new QRadioButton),
      m_size(plainLabel(TextRole::Muted)), m_forms(new QStackedWidget), m_footprint(new FootprintEditor(chosen)),
      m_sculpture(new SculptEditor(true, Target::maxCubes)) {
    m_asFootprint->setObjectName("asFootprint");
    m_asSculpture->setObjectName("asSculpture");
    m_size->setObjectName("targetSize");
    m_size->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_size->setMinimumWidth(1);
    m_sculpture->setObjectName("targetSculpture");
    // The solution's view has these keys, and two actions with one key would both fail.
    for (QAction* action : m_sculpture->viewActions()) {
        if (action->shortcutContext() == Qt::WindowShortcut)
            action->setShortcut({});
    }
    m_forms->addWidget(m_footprint);
    m_forms->addWidget(m_sculpture);

    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(m_asFootprint);
    row->addWidget(m_asSculpture);
    row->addWidget(m_size, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addLayout(row);
    layout->addWidget(m_forms, 1);

    connect(m_asFootprint, &QRadioButton::clicked, this, &TargetEditor::flatten);
    connect(m_asSculpture, &QRadioButton::clicked, this, &TargetEditor::sculpt);
    connect(m_sculpture, &SculptEditor::edited, this, [this](const Target& cubes) {
        m_chosen.editCard(
            TR_LATER("Sculpt Target"), [&](Card& card) { return setSculpted(card, cubes); },
            QStringLiteral("sculpture"));
    });
    connect(m_sculpture, &SculptEditor::gestureEnded, &chosen, &ChosenCard::endGesture);
    connect(m_sculpture, &SculptEditor::refused, &chosen, &ChosenCard::refused);
    connect(&chosen, &ChosenCard::changed, this, &TargetEditor::showCard);
    connect(&chosen, &ChosenCard::switched, m_sculpture, &SculptEditor::frame);
    keepTranslated(this, [this] {
        m_asFootprint->setText(tr("Footprint"));
        m_asFootprint->setToolTip(tr("Squares that are all filled to one height"));
        m_asSculpture->setText(tr("Sculpted in 3D"));
        m_asSculpture->setToolTip(tr("Any set of cubes, of which some may be optional"));
        showCard();
    });
}

void TargetEditor::setMarked(const Cells& cubes) {
    if (m_chosen.card() == nullptr)
        return;
    if (m_chosen.card()->footprint)
        m_footprint->setMarked(cubes);
    else
        m_sculpture->setMarked(cubes);
}

void TargetEditor::focusCanvas() {
    m_forms->currentWidget()->setFocus();
}

void TargetEditor::sculpt() {
    m_chosen.editCard(TR_LATER("Sculpt Target"), [](Card& card) { return setSculpted(card, card.target()); });
}

void TargetEditor::flatten() {
    const Card* card = m_chosen.card();
    if (!card->footprint && (!isSculpted(card->sculpted) || mayFlatten()))
        m_chosen.editCard(TR_LATER("Make Footprint"), flattenTarget);
    showCard();
}

bool TargetEditor::mayFlatten() {
    QMessageBox question(QMessageBox::Question, tr("Make a Footprint"), tr("Turn this target into a footprint?"),
                         QMessageBox::Ok | QMessageBox::Cancel, this);
    question.setInformativeText(tr("Every square under it is filled to its full height, and no cube stays optional. "
                                   "Undo brings the sculpted target back."));
    question.button(QMessageBox::Ok)->setText(tr("Make Footprint"));
    return question.exec() == QMessageBox::Ok;
}

void TargetEditor::showCard() {
    const Card* card = m_chosen.card();
    if (card == nullptr)
        return;
    const Target target = card->target();
    (card->footprint ? m_asFootprint : m_asSculpture)->setChecked(true);
    if (card->footprint) {
        m_forms->setCurrentWidget(m_footprint);
    } else {
        m_sculpture->setCubes(target, mixed(tierColour(m_chosen.snapshot()->index, card->tier), Qt::white, 0.4));
        if (m_forms->currentWidget() != m_sculpture)
            m_sculpture->frame();
        m_forms->setCurrentWidget(m_sculpture);
    }
    QStringList sizes{tr("%Ln square(s)", nullptr, static_cast<int>(shadowOf(target.cells()).size())),
                      tr("%Ln cube(s)", nullptr, static_cast<int>(target.required.size()))};
    if (!target.optional.empty())
        //: So many cubes of the target may stay empty.
        sizes.append(tr("%L1 optional").arg(target.optional.size()));
    m_size->setText(sizes.join(QStringLiteral("  ·  ")));
}

} // namespace cubewright
