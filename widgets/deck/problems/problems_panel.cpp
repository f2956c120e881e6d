#include "deck/problems/problems_panel.h"

#include "base/controls/icons.h"
#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/help/help_topic.h"
#include "base/jobs/job_bar.h"
#include "base/translation/language.h"
#include "deck/document/document.h"
#include "deck/model/checker.h"
#include "deck/problems/problem_model.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QTreeView>

namespace cubewright {

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(new ProblemModel(this)), m_list(new QTreeView),
      m_summary(plainLabel()) {
    setFocusedHelpTopic(this, "studio.md#problems");
    m_summary->setObjectName("problemsSummary");
    m_list->setObjectName("problemList");
    m_list->setModel(m_model);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setMinimumHeight(60);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    m_list->setColumnWidth(ProblemModel::SeverityColumn, 13 * digit);
    m_list->setColumnWidth(ProblemModel::CardColumn, 16 * digit);
    m_list->setColumnWidth(ProblemModel::TaskColumn, 7 * digit);
    setFocusProxy(m_list);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeHeader());
    column->addWidget(m_list);

    const auto choose = [this](const QModelIndex& index) {
        const Problem& problem = m_model->problem(index.row());
        emit taskChosen(textOf(problem.card), static_cast<int>(problem.task));
    };
    connect(m_list, &QTreeView::clicked, this, choose);
    connect(m_list, &QTreeView::activated, this, choose);

    // The card that is being edited has first claim on the processor.
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &ProblemsPanel::check);
    connect(&document, &Document::deckChanged, this, &ProblemsPanel::restart);
    keepTranslated(this, [this] {
        m_list->setAccessibleName(tr("Problems"));
        setState(m_state);
    });
}

QLayout* ProblemsPanel::makeHeader() {
    auto* progress = new JobBar(m_runner);
    progress->setMaximumWidth(360);
    auto* again = new QPushButton;
    m_again = again;
    auto* close = new QAction(studioIcon("close"), {}, this);
    connect(close, &QAction::triggered, this, &ProblemsPanel::closeWanted);
    connect(again, &QPushButton::clicked, this, &ProblemsPanel::restart);
    connect(progress, &JobBar::cancelRequested, this, [this] {
        m_runner.cancel();
        setState(State::Stopped);
    });
    keepTranslated(again, [=] {
        again->setText(tr("Check Again"));
        close->setText(tr("Hide the Problems"));
    });
    m_summary->setFont(scaledFont(font(), 1, QFont::DemiBold));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 0, 4, 0);
    row->setSpacing(8);
    row->addWidget(m_summary, 1);
    row->addWidget(progress);
    row->addWidget(again);
    row->addWidget(buttonFor(close));
    return row;
}

int ProblemsPanel::errors() const {
    return m_model->errors();
}

int ProblemsPanel::warnings() const {
    return m_model->rowCount() - errors();
}

QString ProblemsPanel::summary() const {
    switch (m_state) {
    case State::NoCards:
        return tr("There are no cards to check yet.");
    case State::Checking:
        return tr("Checking the deck…");
    case State::Stopped:
        return tr("The check was stopped.");
    case State::Checked:
        break;
    }
    if (m_model->rowCount() == 0)
        return tr("The deck has no problems.");
    return tr("Errors: %L1. Warnings: %L2.").arg(errors()).arg(warnings());
}

void ProblemsPanel::restart() {
    m_runner.cancel();
    m_model->setProblems({});
    const bool hasCards = m_document.isOpen() && !m_document.deck().cards.empty();
    if (hasCards)
        m_pause.start();
    else
        m_pause.stop();
    setState(hasCards ? State::Checking : State::NoCards);
}

void ProblemsPanel::check() {
    const auto compute = [snapshot = m_document.snapshot()](Job job) {
        job.threads = std::max(1, job.threads / 2);
        return checkDeck(snapshot->deck, job);
    };
    m_runner.start(compute, [this](std::vector<Problem> problems) {
        m_model->setProblems(std::move(problems));
        setState(State::Checked);
    });
}

void ProblemsPanel::setState(State state) {
    m_state = state;
    m_summary->setText(summary());
    m_again->setVisible(state == State::Stopped);
    emit changed();
}

void ProblemsPanel::takeFailure(const Failure& failure) {
    setState(State::Stopped);
    tellUser(failure);
}

} // namespace cubewright
