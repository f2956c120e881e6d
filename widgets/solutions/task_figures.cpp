#include "solutions/task_figures.h"

#include "controls/look.h"
#include "controls/translated.h"
#include "messages/language.h"
#include "solutions/task_search.h"

#include <QBoxLayout>
#include <QLabel>

namespace cubewright {

TaskFigures::TaskFigures(const TaskSearch& search, QWidget* parent) : QWidget(parent), m_search(search) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 12, 16, 12);
    row->setSpacing(14);
    m_arrangements = addFigure("arrangements");
    m_distinct = addFigure("distinct");
    m_distinctMirror = addFigure("distinctMirror");
    m_effort = addFigure("effort");
    connect(&search, &TaskSearch::changed, this, &TaskFigures::showFindings);
    keepTranslated(this, [this] { setTexts(); });
}

TaskFigures::Figure TaskFigures::addFigure(const char* name) {
    const Figure figure{plainLabel(TextRole::Heading), plainLabel(TextRole::Muted)};
    figure.value->setObjectName(name);
    figure.caption->setBuddy(figure.value);
    auto* column = new QVBoxLayout;
    column->setSpacing(1);
    column->addWidget(figure.value);
    column->addWidget(figure.caption);
    static_cast<QBoxLayout*>(layout())->addLayout(column, 1);
    return figure;
}

void TaskFigures::setTexts() {
    const auto describe = [](const Figure& figure, const QString& caption, const QString& meaning) {
        figure.caption->setText(caption);
        figure.caption->setToolTip(meaning);
        figure.value->setToolTip(meaning);
    };
    describe(m_arrangements, tr("Arrangements"), tr("Every way to fill the target while the card lies still"));
    describe(m_distinct, tr("Distinct"), tr("Solutions that differ by a rotation of the target count as one"));
    describe(m_distinctMirror, tr("Up to mirroring"),
             tr("Solutions that differ by a rotation or a reflection count as one"));
    describe(m_effort, tr("Effort"), tr("The placements that a player can expect to try before the first solution"));
    showFindings();
}

void TaskFigures::showFindings() {
    const Counts& counts = m_search.findings().counts;
    m_arrangements.value->setText(countText(counts.arrangements));
    m_distinct.value->setText(countText(counts.distinct));
    m_distinctMirror.value->setText(countText(counts.distinctMirror));
    m_effort.value->setText(effortText());
}

QString TaskFigures::countText(std::uint64_t count) const {
    QString number = locale().toString(static_cast<qulonglong>(count));
    if (m_search.findings().countedAll)
        return number;
    //: At least so many solutions
    return count > 0 ? tr("≥ %1").arg(number) : unknownText();
}

QString TaskFigures::effortText() const {
    const std::optional<Effort>& effort = m_search.findings().effort;
    if (!effort) //: The task has no effort
        return m_search.findings().effortSettled ? tr("None") : unknownText();
    const QString tries = figure(effort->tries, effort->tries < 100 ? 1 : 0);
    //: An estimated effort
    return effort->estimated ? tr("≈ %1").arg(tries) : tries;
}

QString TaskFigures::unknownText() const {
    return m_search.isRunning() ? QStringLiteral("…") : QStringLiteral("–");
}

} // namespace cubewright
