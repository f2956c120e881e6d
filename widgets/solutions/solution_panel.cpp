#include "solutions/solution_panel.h"

#include "controls/job_bar.h"
#include "controls/look.h"
#include "controls/stepper.h"
#include "controls/translated.h"
#include "messages/deck_messages.h"
#include "messages/language.h"
#include "solutions/solution_scene.h"
#include "solutions/task_figures.h"
#include "viewport/voxel_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QSlider>
#include <QToolButton>

namespace cubewright {

SolutionPanel::SolutionPanel(QWidget* parent)
    : QWidget(parent), m_view(new VoxelView), m_note(plainLabel()), m_progress(new JobBar(m_search.counting())),
      m_solutions(new Stepper), m_pieces(new Stepper), m_placed(new QSlider(Qt::Horizontal)) {
    fillWithBase(this);
    m_note->setObjectName("note");
    m_note->setWordWrap(true);
    m_note->setMinimumWidth(1);
    m_note->setMargin(6);
    m_solutions->setObjectName("solutions");
    m_solutions->back()->setShortcut(Qt::CTRL | Qt::Key_Left);
    m_solutions->forward()->setShortcut(Qt::CTRL | Qt::Key_Right);
    m_pieces->setObjectName("pieces");
    m_pieces->back()->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Left);
    m_pieces->forward()->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Right);
    m_placed->setPageStep(1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new TaskFigures(m_search));
    layout->addWidget(m_view, 1);
    layout->addLayout(makeControls());

    connect(&m_search, &TaskSearch::changed, this, &SolutionPanel::takeFindings);
    connect(m_progress, &JobBar::cancelRequested, &m_search, &TaskSearch::stop);
    connect(m_solutions, &Stepper::stepped, this, &SolutionPanel::showSolution);
    connect(m_pieces, &Stepper::stepped, m_placed, &QSlider::setValue);
    connect(m_placed, &QSlider::valueChanged, this, &SolutionPanel::showScene);
    keepTranslated(this, [this] { setTexts(); });
}

void SolutionPanel::showTask(Snapshot snapshot, std::optional<TaskRef> task) {
    if (snapshot == m_snapshot && task == m_task)
        return;
    m_snapshot = std::move(snapshot);
    m_task = task;
    m_solution = -1;
    if (task)
        m_search.start(m_snapshot, *task);
    else
        m_search.clear();
    showSolution(-1);
}

QList<QAction*> SolutionPanel::navigation() const {
    return {m_solutions->back(), m_solutions->forward(), m_pieces->back(), m_pieces->forward()};
}

QList<QAction*> SolutionPanel::viewActions() const {
    return {m_view->layersAction(), m_view->resetAction()};
}

QLayout* SolutionPanel::makeControls() {
    auto* solutionRow = new QHBoxLayout;
    solutionRow->addWidget(m_solutions);
    solutionRow->addStretch();
    for (QAction* action : viewActions())
        solutionRow->addWidget(buttonFor(action));
    auto* pieceRow = new QHBoxLayout;
    pieceRow->addWidget(m_pieces);
    pieceRow->addSpacing(8);
    pieceRow->addWidget(m_placed, 1);
    m_progress->setContentsMargins(6, 0, 0, 0);

    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(10, 6, 14, 8);
    controls->setSpacing(2);
    controls->addWidget(m_note);
    controls->addWidget(m_progress);
    controls->addLayout(solutionRow);
    controls->addLayout(pieceRow);
    return controls;
}

void SolutionPanel::setTexts() {
    m_view->setAccessibleName(tr("Solution"));
    m_progress->setCaption(tr("Counting solutions…"));
    m_solutions->back()->setText(tr("Previous Solution"));
    m_solutions->forward()->setText(tr("Next Solution"));
    m_pieces->back()->setText(tr("Take a Piece Back"));
    m_pieces->forward()->setText(tr("Place the Next Piece"));
    nameControl(m_placed, tr("Step through the build order"));
    showCaptions();
}

void SolutionPanel::takeFindings() {
    if (m_solution < 0 && !m_search.findings().solutions.empty())
        showSolution(0);
    else if (m_search.findings().noSolution)
        showScene();
    else
        showCaptions();
}

void SolutionPanel::showSolution(int number) {
    m_solution = number;
    const int pieces = solution() != nullptr ? static_cast<int>(solution()->pieces.size()) : 0;
    const QSignalBlocker oneSceneOnly(m_placed);
    m_placed->setRange(0, pieces);
    m_placed->setValue(pieces);
    m_placed->setEnabled(pieces > 0);
    showScene();
}

void SolutionPanel::showScene() {
    const Target target = m_task ? m_snapshot->index.card(*m_task).target() : Target();
    if (solution() != nullptr)
        m_view->setScene(solutionScene(m_snapshot->index, target, *solution(), m_placed->value()));
    else if (const std::optional<NoSolution>& reason = m_search.findings().noSolution)
        m_view->setScene(unsolvableScene(target, *reason));
    else
        m_view->setScene({.room = target.cells()});
    showCaptions();
}

void SolutionPanel::showCaptions() {
    m_note->setText(note());
    if (solution() == nullptr) {
        m_solutions->setPosition(0, 0, m_search.findings().noSolution ? tr("No solution") : QString());
        m_pieces->setPosition(0, 0, {});
        return;
    }
    const auto number = [this](int value) { return locale().toString(value); };
    const int kept = static_cast<int>(m_search.findings().solutions.size());
    const bool hasMore = kept == TaskSearch::mostKept && m_search.findings().counts.arrangements > TaskSearch::mostKept;
    const QString position = hasMore ? tr("Solution %1 of the first %2") : tr("Solution %1 of %2");
    m_solutions->setPosition(m_solution, kept - 1, position.arg(number(m_solution + 1), number(kept)));
    const int placed = m_placed->value();
    m_pieces->setPosition(placed, m_placed->maximum(),
                          tr("%1 of %Ln piece(s)", nullptr, m_placed->maximum()).arg(number(placed)));
}

const Assembly* SolutionPanel::solution() const {
    return m_solution >= 0 ? &m_search.findings().solutions[m_solution] : nullptr;
}

QString SolutionPanel::note() const {
    const TaskSearch::Findings& findings = m_search.findings();
    if (!m_task)
        return tr("This card has no tasks. Choose another card.");
    if (findings.noSolution)
        return sentence(*findings.noSolution);
    QStringList lines;
    if (!findings.countedAll && !m_search.isRunning())
        lines.append(tr("The search was stopped, so there may be more solutions."));
    if (solution() != nullptr)
        lines.append(buildNote());
    return lines.join(u'\n');
}

QString SolutionPanel::buildNote() const {
    if (!solution()->buildable)
        return tr("These pieces cannot all be lowered straight down into place.");
    if (m_placed->value() == m_placed->maximum())
        return tr("Buildable: each piece can be lowered straight down into place.");
    return tr("Next piece: %1")
        .arg(textOf(m_snapshot->index.piece(solution()->pieces[m_placed->value()].piece).label()));
}

} // namespace cubewright
