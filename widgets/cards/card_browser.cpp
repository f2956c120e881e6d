#include "cards/card_browser.h"

#include "cards/card_delegate.h"
#include "cards/card_list_model.h"
#include "cards/card_preview.h"
#include "controls/look.h"
#include "controls/stepper.h"
#include "controls/translated.h"
#include "document/document.h"

#include <QAction>
#include <QListView>
#include <QVBoxLayout>

namespace cubewright {

CardBrowser::CardBrowser(Document& document, QWidget* parent)
    : QSplitter(parent), m_document(document), m_model(new CardListModel(this)), m_list(new QListView),
      m_preview(new CardPreview), m_tasks(new Stepper) {
    m_list->setModel(m_model);
    m_list->setItemDelegate(new CardDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setMinimumWidth(170);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_tasks->setObjectName("tasks");
    m_tasks->back()->setShortcut(Qt::CTRL | Qt::Key_Up);
    m_tasks->forward()->setShortcut(Qt::CTRL | Qt::Key_Down);

    auto* table = new QWidget;
    fillWithBase(table);
    auto* column = new QVBoxLayout(table);
    column->setContentsMargins(0, 0, 0, 8);
    column->setSpacing(8);
    column->addWidget(m_preview, 1);
    column->addWidget(m_tasks, 0, Qt::AlignHCenter);
    addWidget(m_list);
    addWidget(table);
    setChildrenCollapsible(false);
    setHandleWidth(1);
    setStretchFactor(1, 1);
    setSizes({205, 565});

    const auto chooseTask = [this](int task) { choose(m_card, task); };
    connect(m_tasks, &Stepper::stepped, this, chooseTask);
    connect(m_preview, &CardPreview::taskRequested, this, chooseTask);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (current.isValid())
            choose(current.row(), m_task);
    });
    connect(&document, &Document::replaced, this, [this] { m_card = m_task = 0; });
    connect(&document, &Document::deckChanged, this, &CardBrowser::showDeck);

    keepTranslated(this, [this] {
        m_list->setAccessibleName(tr("Cards"));
        m_tasks->back()->setText(tr("Previous Task"));
        m_tasks->forward()->setText(tr("Next Task"));
        showChoice();
    });
}

std::optional<TaskRef> CardBrowser::chosenTask() const {
    if (taskCount() == 0)
        return std::nullopt;
    return TaskRef{static_cast<std::size_t>(m_card), static_cast<std::size_t>(m_task)};
}

void CardBrowser::choose(int card, int task) {
    const std::pair before(m_card, m_task);
    m_card = std::max(0, std::min(card, m_model->rowCount() - 1));
    m_task = std::max(0, std::min(task, taskCount() - 1));
    if (before == std::pair(m_card, m_task))
        return;
    showChoice();
    emit choiceChanged();
}

QList<QAction*> CardBrowser::navigation() const {
    return {m_tasks->back(), m_tasks->forward()};
}

void CardBrowser::showDeck() {
    m_model->setSnapshot(m_document.snapshot());
    m_preview->setSnapshot(m_document.snapshot());
    choose(m_card, m_task);
    showChoice();
    emit choiceChanged();
}

void CardBrowser::showChoice() {
    const int tasks = taskCount();
    m_list->setCurrentIndex(m_model->index(m_card));
    m_preview->setTask({static_cast<std::size_t>(m_card), static_cast<std::size_t>(m_task)});
    m_tasks->setPosition(m_task, tasks - 1,
                         tasks == 0 ? tr("No tasks")
                                    : tr("Task %1 of %2").arg(locale().toString(m_task + 1), locale().toString(tasks)));
}

int CardBrowser::taskCount() const {
    return m_card < m_model->rowCount() ? static_cast<int>(m_document.deck().cards[m_card].tasks.size()) : 0;
}

} // namespace cubewright
