#include "deck/cards/card_editor.h"

#include "base/controls/icons.h"
#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "deck/cards/card_fields.h"
#include "deck/cards/card_preview.h"
#include "deck/cards/chosen_card.h"
#include "deck/cards/suggestion_panel.h"
#include "deck/cards/target_editor.h"
#include "deck/cards/task_editor.h"

#include <QAction>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace cubewright {

CardEditor::CardEditor(ChosenCard& chosen, QWidget* parent)
    : QWidget(parent), m_chosen(chosen), m_tabs(new QTabWidget), m_preview(new CardPreview),
      m_target(new TargetEditor(chosen)), m_suggestions(new SuggestionPanel(chosen, m_pictures)),
      m_task(new TaskEditor(chosen, m_pictures)), m_suggest(new QAction(studioIcon("suggest"), {}, this)) {
    for (QWidget* part : std::initializer_list<QWidget*>{this, m_target, m_suggestions, m_task})
        fillWithBase(part);
    m_suggest->setObjectName("suggestTasks");
    m_suggest->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    m_tabs->setObjectName("cardTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_preview, {});
    m_tabs->addTab(m_target, {});
    m_tabs->addTab(m_suggestions, {});
    auto* fields = new CardFields(chosen);
    fields->setContentsMargins(12, 10, 12, 8);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(fields);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_task);

    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        m_task->setOffersPieces(m_tabs->currentWidget() != m_suggestions);
        shareHeight();
    });
    connect(m_suggest, &QAction::triggered, this, [this] {
        m_tabs->setCurrentWidget(m_suggestions);
        m_suggestions->setFocus();
    });
    connect(m_preview, &CardPreview::taskRequested, &chosen, &ChosenCard::chooseTask);
    connect(&chosen, &ChosenCard::changed, this, &CardEditor::showCard);
    keepTranslated(this, [this] {
        m_tabs->tabBar()->setAccessibleName(tr("Views of the card"));
        m_tabs->setTabText(0, tr("Printed Card"));
        m_tabs->setTabText(1, tr("Edit Target"));
        m_tabs->setTabText(2, tr("Suggest Tasks"));
        m_suggest->setText(tr("Suggest Tasks"));
    });
}

void CardEditor::startDrawing() {
    m_tabs->setCurrentWidget(m_target);
    m_target->focusCanvas();
}

QList<QAction*> CardEditor::editActions() const {
    return m_task->editActions() << m_suggest;
}

QList<QAction*> CardEditor::navigation() const {
    return m_task->navigation();
}

QAction* CardEditor::playAction() const {
    return m_task->playAction();
}

void CardEditor::resizeEvent(QResizeEvent* /*event*/) {
    shareHeight();
}

void CardEditor::shareHeight() {
    // More rows of pieces must not squeeze the target.
    const int kept = 22 * fontMetrics().height();
    m_task->setMaximumHeight(std::max(m_task->minimumSizeHint().height(), height() - kept));
}

void CardEditor::showCard() {
    m_pictures.setSnapshot(m_chosen.snapshot());
    m_preview->showTask(m_chosen.snapshot(), m_chosen.task().value_or(TaskRef{m_chosen.number(), 0}));
    m_suggest->setEnabled(m_chosen.card() != nullptr);
}

} // namespace cubewright
