#include "deck/solutions/task_verdict.h"

#include "base/controls/direction.h"
#include "base/controls/translated.h"
#include "deck/editing/card_verdict.h"
#include "deck/model/built_in_names.h"
#include "deck/model/deck_messages.h"

#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QVBoxLayout>

namespace cubewright {

TaskVerdict::TaskVerdict(QWidget* parent) : QWidget(parent), m_heading(plainLabel()), m_reasons(plainLabel()) {
    m_heading->setObjectName("verdict");
    m_heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
    m_heading->setMinimumWidth(1);
    m_reasons->setObjectName("reasons");
    m_reasons->setWordWrap(true);
    m_reasons->setAlignment(Qt::AlignTop);
    m_reasons->setMinimumWidth(1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_reasons);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);
    scroller->viewport()->setAutoFillBackground(false);
    m_reasons->setAutoFillBackground(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 4, 5);
    layout->setSpacing(2);
    layout->addWidget(m_heading);
    layout->addWidget(scroller);
    keepTranslated(this, [scroller] { scroller->setAccessibleName(tr("Reasons for the verdict")); });
}

void TaskVerdict::judge(const DeckIndex& index, TaskRef task, const TaskSearch& search) {
    const TaskSearch::Findings& found = search.findings();
    const Tier* tier = index.tier(index.card(task).tier);
    QStringList reasons;
    bool isSettled = found.counts.arrangements > 0;
    if (tier != nullptr) {
        const CardJudge judge(*tier, index.card(task).target());
        for (const auto& rule : judge.brokenBy(index, index.task(task), found.counts, found.countedAll, found.effort))
            reasons.append(sentence(Problem{.detail = rule}));
        isSettled = (found.countedAll || judge.isDecisive(found.counts)) && (found.effortSettled || !tier->effort);
    }
    const bool isOutside = !reasons.isEmpty();
    const QString name = tier != nullptr ? shownName(*tier).simplified() : QString();
    if (found.unbuildable)
        reasons.append(sentence(Problem{.detail = problem::Unbuildable{}}));

    if (found.noSolution)
        say(Standing::Bad, tr("No solution"), QStringList(sentence(*found.noSolution)) + reasons);
    else if (isOutside)
        say(Standing::Doubtful, tr("Outside the tier “%1”").arg(name), reasons);
    else if (!isSettled)
        say(Standing::Neutral, search.isRunning() ? tr("Solving…") : tr("Stopped before a verdict"), {});
    else if (found.unbuildable)
        say(Standing::Doubtful, tr("Solvable, but not buildable"), reasons);
    else if (tier != nullptr)
        say(Standing::Good, tr("Inside the tier “%1”").arg(name),
            {tr("The target, the pieces, the number of solutions and the effort are all as the tier asks.")});
    else
        say(Standing::Good, tr("Solvable"), {tr("Give the card a tier to judge the task by its rules.")});
}

void TaskVerdict::say(Standing standing, const QString& heading, const QStringList& reasons) {
    m_standing = standing;
    m_heading->setText(heading);
    m_reasons->setText(reasons.join(u'\n'));
    update();
}

void TaskVerdict::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour = standingColour(m_standing, palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(palette().color(QPalette::Base), colour, 0.11));
    painter.drawRoundedRect(rect(), 6, 6);
    painter.setClipRect(mirrored(QRect(0, 0, 4, height()), rect()));
    painter.setBrush(colour);
    painter.drawRoundedRect(rect(), 6, 6);
}

} // namespace cubewright
