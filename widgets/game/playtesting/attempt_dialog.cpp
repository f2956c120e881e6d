#include "game/playtesting/attempt_dialog.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/help/help_topic.h"
#include "base/translation/language.h"
#include "game/playtesting/playtest_store.h"
#include "game/playtests/playtest_messages.h"
#include "game/rules/game_messages.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include <set>

namespace cubewright {

AttemptDialog::AttemptDialog(QWidget* parent, PlaytestStore& store, Attempt attempt, std::vector<PlayTask> tasks,
                             std::size_t chosen)
    : QDialog(parent), m_store(store), m_attempt(std::move(attempt)), m_tasks(std::move(tasks)), m_task(new QComboBox),
      m_tester(new QLineEdit(textOf(m_attempt.tester))), m_time(new QLineEdit), m_ranOut(new QCheckBox),
      m_rating(new QComboBox), m_comment(new QPlainTextEdit(textOf(m_attempt.comment))),
      m_note(plainLabel(TextRole::Muted)),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel)) {
    setObjectName("attemptDialog");
    setHelpTopic(this, "playtests.md#times-from-a-real-table");
    m_task->setObjectName("attemptTask");
    m_tester->setObjectName("attemptTester");
    m_time->setObjectName("attemptTime");
    m_ranOut->setObjectName("attemptRanOut");
    m_rating->setObjectName("attemptRating");
    m_comment->setObjectName("attemptComment");
    m_note->setObjectName("attemptNote");
    m_buttons->button(QDialogButtonBox::Save)->setObjectName("attemptSave");

    std::set<std::string> cardsWithSeveral;
    for (const PlayTask& task : m_tasks) {
        if (task.number > 0)
            cardsWithSeveral.insert(task.card);
    }
    for (const PlayTask& task : m_tasks)
        m_task->addItem(taskName(task.card, task.number, cardsWithSeveral.contains(task.card)));
    if (!isNew()) {
        m_task->addItem(taskName(m_attempt.card, m_attempt.task, m_attempt.task > 0));
        m_time->setText(clockText(m_attempt.time));
    }
    m_task->setCurrentIndex(static_cast<int>(chosen));
    m_task->setEnabled(m_task->count() > 1);
    m_ranOut->setChecked(m_attempt.outcome == PlayOutcome::TimeUp);
    for (int stars = 0; stars <= Attempt::bestRating; ++stars)
        m_rating->addItem(QString::number(stars) + u' ' + starsOf(stars));
    m_rating->setCurrentIndex(m_attempt.rating);

    connect(m_buttons, &QDialogButtonBox::accepted, this, &AttemptDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &AttemptDialog::reject);
    layOut();
    (isAtTable() ? static_cast<QWidget*>(m_time) : m_rating)->setFocus();
}

void AttemptDialog::layOut() {
    const int line = fontMetrics().height();
    m_task->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_time->setFixedWidth(6 * line);
    m_comment->setTabChangesFocus(true);
    m_comment->setMinimumWidth(20 * line);
    m_comment->setFixedHeight(5 * line);
    m_note->setWordWrap(true);
    m_note->setMinimumHeight(2 * line);
    m_note->setAlignment(Qt::AlignTop);
    auto* time = new QHBoxLayout;
    time->setSpacing(14);
    time->addWidget(m_time);
    time->addWidget(m_ranOut, 1);

    const std::array<QWidget*, 5> fields{m_task, m_tester, m_time, m_rating, m_comment};
    std::array<QLabel*, fields.size()> labels{};
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->setSpacing(10);
    for (std::size_t row = 0; row < fields.size(); ++row) {
        labels[row] = plainLabel();
        labels[row]->setBuddy(fields[row]);
        labels[row]->setContentsMargins(0, 0, 4, 0); // An underlined letter loses its kerning, and widens the text.
        if (fields[row] == m_time)
            form->addRow(labels[row], time);
        else
            form->addRow(labels[row], fields[row]);
    }
    form->addRow(m_note);
    form->addRow(m_buttons);
    form->setRowVisible(time, isAtTable());
    form->setRowVisible(m_note, isAtTable());

    QPushButton* another = m_buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    another->setObjectName("attemptAnother");
    another->setVisible(isNew());
    m_buttons->button(QDialogButtonBox::Save)->setDefault(true);
    connect(another, &QPushButton::clicked, this, &AttemptDialog::startAnother);
    keepTranslated(this, [this, labels, another] {
        setWindowTitle(isNew() ? tr("Add a Table Time") : tr("Rate and Comment"));
        const std::array texts{tr("&Card"), tr("&Tester"), tr("T&ime"), tr("&Rating"), tr("Co&mment")};
        for (std::size_t row = 0; row < labels.size(); ++row)
            labels[row]->setText(texts[row]);
        //: The shape of a time: minutes and seconds.
        m_time->setPlaceholderText(tr("m:ss"));
        m_ranOut->setText(tr("&Not solved in that time"));
        m_rating->setItemText(0, tr("No rating"));
        m_comment->setPlaceholderText(tr("What was fun, and what was not?"));
        m_note->setText(tr("Times with real pieces are what the suggested clock comes from."));
        another->setText(tr("Save and &Add Another"));
    });
}

void AttemptDialog::accept() {
    if (save())
        QDialog::accept();
}

bool AttemptDialog::save() {
    Attempt attempt = isNew() ? tableAttempt(m_tasks[m_task->currentIndex()]) : m_attempt;
    if (isAtTable()) {
        // The field shows whole seconds, so a time that was not touched keeps its fraction.
        const auto time = isNew() || m_time->text() != clockText(attempt.time) ? timeIn(m_time->text()) : attempt.time;
        if (!time) {
            m_note->setText(tr("Type the time as minutes and seconds, such as 1:05, or as seconds, such as 65."));
            m_time->setFocus();
            m_time->selectAll();
            return false;
        }
        attempt.time = *time;
        attempt.outcome = m_ranOut->isChecked() ? PlayOutcome::TimeUp : PlayOutcome::Solved;
    }
    attempt.tester = m_tester->text().simplified().toStdString();
    attempt.rating = m_rating->currentIndex();
    attempt.comment = m_comment->toPlainText().trimmed().toStdString();
    markEdited(attempt);
    m_store.save(attempt);
    //: %1 is a time, and %2 a card's task.
    m_note->setText(tr("Saved %1 for %2.").arg(clockText(attempt.time), m_task->currentText()));
    return true;
}

void AttemptDialog::startAnother() {
    if (!save())
        return;
    m_time->clear();
    m_ranOut->setChecked(false);
    m_rating->setCurrentIndex(0);
    m_comment->clear();
    (m_task->isEnabled() ? static_cast<QWidget*>(m_task) : m_tester)->setFocus();
}

} // namespace cubewright
