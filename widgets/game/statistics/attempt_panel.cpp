#include "game/statistics/attempt_panel.h"

#include "base/controls/icons.h"
#include "base/controls/translated.h"
#include "game/playtesting/playtest_dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QMessageBox>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace cubewright {
namespace {

class RoomyRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 8);
    }
};

} // namespace

AttemptPanel::AttemptPanel(PlaytestStore& store)
    : FramedPanel(QStringLiteral("attempts")), m_store(store), m_list(new QTreeView),
      m_showCard(new QAction(studioIcon("cards"), {}, this)), m_edit(new QAction(studioIcon("rate"), {}, this)),
      m_delete(new QAction(studioIcon("delete"), {}, this)) {
    m_sorted.setSourceModel(&m_model);
    m_sorted.setSortRole(AttemptModel::sortRole);
    m_sorted.setSortLocaleAware(true);
    m_list->setObjectName("attemptList");
    m_list->setModel(&m_sorted);
    m_list->setItemDelegate(new RoomyRows(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setSortingEnabled(true);
    m_list->sortByColumn(AttemptModel::Date, Qt::DescendingOrder);
    m_list->header()->setResizeContentsPrecision(100);
    body().addWidget(m_list, 1);

    m_showCard->setObjectName("showAttemptCard");
    m_edit->setObjectName("editAttempt");
    m_delete->setObjectName("deleteAttempts");
    m_delete->setShortcut(QKeySequence::Delete);
    m_delete->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    for (QAction* action : {m_showCard, m_edit, m_delete})
        addCommand(action);
    connect(m_showCard, &QAction::triggered, this, [this] { emit cardChosen(chosenTask()->card); });
    connect(m_edit, &QAction::triggered, this,
            [this] { askRating(this, m_store, m_model.attemptAt(chosenRows().front())); });
    connect(m_delete, &QAction::triggered, this, &AttemptPanel::askToDelete);
    connect(m_list, &QTreeView::activated, m_edit, &QAction::trigger);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AttemptPanel::enableCommands);
    keepTranslated(this, [this] {
        setTitle(tr("Attempts"));
        m_list->setAccessibleName(tr("Attempts"));
        m_showCard->setText(tr("Show the Card"));
        m_edit->setText(tr("Rate and Comment…"));
        m_delete->setText(tr("Delete…"));
    });
    enableCommands();
}

void AttemptPanel::present(Snapshot snapshot, PlaytestStore::Attempts attempts, std::vector<TierAttempt> rows,
                           std::size_t elsewhere) {
    const std::vector<int> chosen = chosenRows();
    const std::string current = chosen.empty() ? "" : m_model.attemptAt(chosen.front()).id;
    m_model.present(std::move(snapshot), std::move(attempts), std::move(rows));
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (m_model.attemptAt(row).id == current)
            m_list->setCurrentIndex(m_sorted.mapFromSource(m_model.index(row, 0)));
    }
    const int line = fontMetrics().height();
    for (int column = 0; column < AttemptModel::Comment; ++column) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, std::min(m_list->columnWidth(column) + line, 10 * line));
    }
    QString explanation = tr("Grey ones are not people's times: unsolved, with hints, or by a computer.");
    if (elsewhere > 0)
        explanation += u' ' + tr("%n more attempt(s) are at tasks that this deck does not have.", nullptr,
                                 static_cast<int>(elsewhere));
    setLine(explanation);
    enableCommands();
}

std::optional<TaskRef> AttemptPanel::chosenTask() const {
    const std::vector<int> rows = chosenRows();
    return rows.empty() ? std::nullopt : std::optional(m_model.taskAt(rows.front()));
}

std::vector<int> AttemptPanel::chosenRows() const {
    std::vector<int> rows;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows())
        rows.push_back(m_sorted.mapToSource(index).row());
    return rows;
}

void AttemptPanel::enableCommands() {
    const std::size_t chosen = chosenRows().size();
    m_showCard->setEnabled(chosen == 1);
    m_edit->setEnabled(chosen == 1);
    m_delete->setEnabled(chosen > 0);
}

void AttemptPanel::askToDelete() {
    std::vector<std::string> ids;
    for (const int row : chosenRows())
        ids.push_back(m_model.attemptAt(row).id);
    const QString question = tr("Delete %n attempt(s)? This cannot be undone.", nullptr, static_cast<int>(ids.size()));
    if (QMessageBox::question(this, tr("Delete Attempts"), question, QMessageBox::Yes | QMessageBox::Cancel,
                              QMessageBox::Cancel) == QMessageBox::Yes)
        m_store.remove(ids);
}

} // namespace cubewright
