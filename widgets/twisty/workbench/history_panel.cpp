#include "twisty/workbench/history_panel.h"

#include "base/controls/direction.h"
#include "base/controls/file_dialogs.h"
#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/database/database_messages.h"
#include "base/files/disk_messages.h"
#include "base/files/safe_file.h"
#include "base/help/help_topic.h"
#include "twisty/state/cube_messages.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>
#include <QSet>
#include <QSettings>
#include <QShortcut>
#include <QTimer>
#include <QTreeWidget>

#include <utility>

namespace cubewright {
namespace {

constexpr int mostShown = 500;

} // namespace

HistoryPanel::HistoryPanel()
    : m_keep(new QCheckBox), m_search(new QLineEdit), m_table(new QTreeWidget), m_note(plainLabel(TextRole::Muted)),
      m_replay(new QPushButton), m_delete(new QPushButton), m_export(new QPushButton) {
    setHelpTopic(this, "cube.md#history");
    m_keep->setObjectName("keepHistory");
    m_keep->setChecked(QSettings().value("cube/history").toBool());
    m_search->setObjectName("historySearch");
    m_table->setObjectName("historyTable");
    m_note->setObjectName("historyNote");
    m_replay->setObjectName("replayHistory");
    m_delete->setObjectName("deleteHistory");
    m_export->setObjectName("exportHistory");
    layOut();

    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(150);
    connect(m_search, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &HistoryPanel::refresh);
    connect(m_keep, &QCheckBox::toggled, this, [this](bool checked) {
        QSettings().setValue("cube/history", checked);
        showEntries();
    });
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &HistoryPanel::showButtons);
    connect(m_table, &QTreeWidget::itemActivated, m_replay, &QPushButton::click);
    connect(m_replay, &QPushButton::clicked, this, &HistoryPanel::replay);
    connect(m_delete, &QPushButton::clicked, this, &HistoryPanel::removeChosen);
    connect(m_export, &QPushButton::clicked, this, &HistoryPanel::exportFound);
    auto* deleteKey = new QShortcut(QKeySequence::Delete, m_table, m_delete, &QPushButton::click);
    deleteKey->setContext(Qt::WidgetShortcut);
    keepTranslated(this, [this] { setTexts(); });
}

void HistoryPanel::record(const twisty::Scramble& scramble) {
    if (m_keep->isChecked())
        change(tr("The scramble was not added to the history"),
               [scramble](const twisty::History& history) { return history.add(scramble); });
}

void HistoryPanel::record(const twisty::HistoryEntry& entry) {
    if (m_keep->isChecked())
        change(tr("The solution was not added to the history"),
               [entry](const twisty::History& history) { return history.add(entry); });
}

void HistoryPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void HistoryPanel::layOut() {
    m_search->setClearButtonEnabled(true);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAlternatingRowColors(true);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setMinimumWidth(1);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_replay);
    buttons->addWidget(m_delete);
    buttons->addStretch();
    buttons->addWidget(m_export);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addWidget(m_keep);
    layout->addWidget(m_search);
    layout->addWidget(m_table, 100);
    layout->addWidget(m_note, 1);
    layout->addLayout(buttons);
}

void HistoryPanel::change(const QString& failureHeading, Change work) {
    m_queue.add([this, failureHeading, work = std::move(work)](const twisty::History& history) {
        return [this, failureHeading, error = work(history)] {
            if (error)
                emit failed(failureHeading, sentence(*error));
            else if (isVisible())
                refresh();
        };
    });
}

void HistoryPanel::refresh() {
    m_queue.add([this, text = m_search->text()](const twisty::History& history) {
        return [this, found = history.search(text, mostShown)] {
            m_entries = found ? *found : std::vector<twisty::HistoryEntry>();
            m_error = found ? std::nullopt : std::optional(found.error());
            showEntries();
        };
    });
}

void HistoryPanel::showEntries() {
    QSet<qint64> chosen;
    for (const QTreeWidgetItem* row : m_table->selectedItems())
        chosen.insert(row->data(0, Qt::UserRole).toLongLong());
    m_table->clear();
    for (const twisty::HistoryEntry& entry : m_entries) {
        const QString seed = entry.scramble ? QString::fromStdString(entry.scramble->seed) : QString();
        auto* row = new QTreeWidgetItem(
            m_table, {QLocale().toString(entry.created.toLocalTime(), QLocale::ShortFormat), nameOf(entry.algorithm),
                      entry.failure ? QString() : QLocale().toString(entry.moves.size()),
                      fontMetrics().elidedText(seed, Qt::ElideRight, 6 * fontMetrics().height()),
                      entry.failure.value_or(leftToRight(QString::fromStdString(format(entry.moves))))});
        row->setData(0, Qt::UserRole, entry.id);
        row->setSelected(chosen.contains(entry.id));
        row->setSizeHint(2, QSize(0, fontMetrics().height() * 7 / 4));
        row->setTextAlignment(2, Qt::AlignCenter);
        for (const auto& [column, text] : {std::pair(3, seed), std::pair(4, row->text(4))})
            row->setToolTip(column, text.isEmpty() ? text : QStringLiteral("<p>%1</p>").arg(text.toHtmlEscaped()));
    }
    m_table->setHidden(m_entries.empty());
    if (m_error)
        m_note->setText(sentence(*m_error));
    else if (m_entries.size() == mostShown)
        m_note->setText(tr("These are the newest %n. Search for older ones.", nullptr, mostShown));
    else if (!m_entries.empty())
        m_note->clear();
    else if (!m_search->text().isEmpty())
        m_note->setText(tr("No solution matches the search."));
    else
        m_note->setText(m_keep->isChecked() ? tr("Your solutions will appear here.")
                                            : tr("The history is off. Turn it on to find and replay your solutions "
                                                 "later. It stays on this computer."));
    m_note->setHidden(m_note->text().isEmpty());
    showButtons();
}

void HistoryPanel::showButtons() {
    m_replay->setEnabled(m_table->selectedItems().size() == 1);
    m_delete->setEnabled(!m_table->selectedItems().isEmpty());
    m_export->setEnabled(!m_entries.empty());
}

void HistoryPanel::replay() {
    emit replayWanted(m_entries[m_table->indexOfTopLevelItem(m_table->selectedItems().front())]);
}

void HistoryPanel::removeChosen() {
    std::vector<qint64> ids;
    for (QTreeWidgetItem* row : m_table->selectedItems())
        ids.push_back(m_entries[m_table->indexOfTopLevelItem(row)].id);
    const QString question =
        tr("Delete %n solution(s) from the history? This cannot be undone.", nullptr, static_cast<int>(ids.size()));
    if (QMessageBox::question(this, tr("Delete from the History"), question) == QMessageBox::Yes)
        change(tr("Nothing was deleted"), [ids](const twisty::History& history) { return history.remove(ids); });
}

void HistoryPanel::exportFound() {
    //: The name of a file.
    const QString name = tr("Cube history") + QStringLiteral(".csv");
    const QString path = askWhereToWrite(this, tr("Export the History"), name, tr("CSV files (*.csv)"));
    if (path.isEmpty())
        return;
    m_queue.add([this, path, text = m_search->text()](const twisty::History& history) {
        const auto found = history.search(text);
        const std::optional<DiskError> unwritten =
            found ? writeFileOfKind(path, historyCsv(*found), "csv") : std::nullopt;
        return [this, path, found, unwritten] {
            if (!found || unwritten)
                emit failed(tr("The history was not exported"), found ? sentence(*unwritten) : sentence(found.error()));
            else
                emit told(tr("Exported %n solution(s) to %1.", nullptr, static_cast<int>(found->size()))
                              .arg(QDir::toNativeSeparators(path)));
        };
    });
}

void HistoryPanel::setTexts() {
    m_keep->setText(tr("Keep a history of scrambles and solutions"));
    m_search->setPlaceholderText(tr("Search by seed, solver, moves or date"));
    m_search->setAccessibleName(tr("Search the history"));
    m_table->setAccessibleName(tr("History"));
    m_table->setHeaderLabels({tr("When"), tr("Solver"), /*: How many. */ tr("Moves"), tr("Seed"), tr("Solution")});
    m_replay->setText(tr("Replay"));
    m_delete->setText(tr("Delete…"));
    m_export->setText(tr("Export…"));
    showEntries();
}

} // namespace cubewright
