#include "game/playtesting/export_choice.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/help/help_topic.h"
#include "base/translation/language.h"
#include "deck/document/document.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <set>

namespace cubewright {

ExportChoice::ExportChoice(QWidget* parent, PlaytestStore& store, const Document& document)
    : QDialog(parent), m_store(store), m_deck(document.isOpen() ? document.snapshot() : nullptr),
      m_deckName(document.isOpen() ? document.name() : QString()), m_list(new QListWidget), m_export(new QPushButton) {
    setObjectName("exportChoice");
    setHelpTopic(this, "playtests.md#from-tester-to-designer");
    QLabel* guide = plainLabel();
    guide->setWordWrap(true);
    m_list->setObjectName("attemptGroups");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumWidth(32 * fontMetrics().height());
    m_export->setObjectName("exportChosen");
    auto* all = new QPushButton;
    all->setObjectName("chooseAllAttempts");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(all, QDialogButtonBox::ResetRole);
    buttons->addButton(m_export, QDialogButtonBox::AcceptRole);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 14);
    column->setSpacing(10);
    column->addWidget(guide);
    column->addWidget(m_list);
    column->addWidget(buttons);
    m_export->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(all, &QPushButton::clicked, this, [this] {
        for (int row = 0; row < m_list->count(); ++row)
            m_list->item(row)->setCheckState(Qt::Checked);
    });
    connect(m_list, &QListWidget::itemChanged, this, &ExportChoice::showChoice);
    connect(&store, &PlaytestStore::changed, this, &ExportChoice::regroup);
    keepTranslated(this, [this, guide, all] {
        setWindowTitle(tr("Export Playtests"));
        guide->setText(tr("The file holds the puzzles that were played, so tick only what its reader may see. To "
                          "export all attempts at another deck, open that deck."));
        m_list->setAccessibleName(tr("Attempts"));
        all->setText(tr("Tick &All"));
        m_export->setText(tr("Export…"));
    });
    showChoice();
    store.load();
}

std::vector<Attempt> ExportChoice::chosen() const {
    std::set<std::size_t> places;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            places.insert(m_groups[row].attempts.begin(), m_groups[row].attempts.end());
    }
    std::vector<Attempt> attempts;
    attempts.reserve(places.size());
    for (const std::size_t place : places)
        attempts.push_back((*m_attempts)[place]);
    return attempts;
}

void ExportChoice::regroup() {
    if (m_store.isBusy() || m_attempts == m_store.attempts())
        return;
    m_runner.start([deck = m_deck, attempts = m_store.attempts()](
                       const Job& job) { return groupsOf(*attempts, deck ? &deck->index : nullptr, job); },
                   [this, attempts = m_store.attempts()](std::vector<AttemptGroup> groups) {
                       m_attempts = attempts;
                       m_groups = std::move(groups);
                       showGroups();
                   });
}

void ExportChoice::showGroups() {
    m_list->clear();
    for (const AttemptGroup& group : m_groups) {
        auto* item = new QListWidgetItem(titleOf(group));
        item->setCheckState((m_deck ? group.isOfDeck : m_list->count() == 0) ? Qt::Checked : Qt::Unchecked);
        item->setSizeHint({0, fontMetrics().height() + 10});
        m_list->addItem(item);
    }
    showChoice();
}

QString ExportChoice::titleOf(const AttemptGroup& group) const {
    const int count = static_cast<int>(group.attempts.size());
    if (group.isOfDeck)
        return tr("The open deck, “%1”: %n attempt(s)", nullptr, count).arg(m_deckName.simplified());
    QStringList cards;
    for (const std::size_t place : group.attempts)
        cards.prepend(textOf((*m_attempts)[place].card).simplified());
    cards.removeDuplicates();
    const QDateTime time = QDateTime::fromMSecsSinceEpoch((*m_attempts)[group.attempts.front()].playedAt);
    //: %1 is a date and a time, and %2 a list of cards.
    return tr("%1: %n attempt(s) at %2", nullptr, count)
        .arg(QLocale().toString(time, QLocale::ShortFormat), QLocale().createSeparatedList(cards));
}

void ExportChoice::showChoice() {
    bool isAnyChosen = false;
    for (int row = 0; row < m_list->count() && !isAnyChosen; ++row)
        isAnyChosen = m_list->item(row)->checkState() == Qt::Checked;
    m_export->setEnabled(isAnyChosen);
}

} // namespace cubewright
