#include "statistics/headline.h"

#include "controls/look.h"
#include "messages/language.h"

#include <QGridLayout>
#include <QLabel>

namespace cubewright {

Headline::Headline() {
    constexpr std::array names{"headlineCards",  "headlineTasks",  "headlineFootprints",
                               "headlineInBand", "headlineEffort", "headlineFairRounds"};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(30);
    grid->setVerticalSpacing(0);
    for (int place = 0; place < FigureCount; ++place) {
        m_captions[place] = plainLabel(TextRole::Muted);
        m_values[place] = plainLabel(TextRole::Heading);
        m_values[place]->setObjectName(names[place]);
        grid->addWidget(m_captions[place], 0, place);
        grid->addWidget(m_values[place], 1, place);
    }
    grid->setColumnStretch(FigureCount, 1);
}

void Headline::present(const TierBreakdown& part) {
    const QString none = QStringLiteral("–");
    const auto share = [&](std::size_t some, std::size_t all) {
        return all == 0 ? none : tr("%1 of %2").arg(figure(some), figure(all));
    };
    setFigure(Cards, tr("Cards"), figure(part.cards.size()));
    setFigure(Tasks, tr("Tasks"), figure(part.tasks));
    setFigure(Footprints, tr("Footprints"), figure(part.footprints));
    setFigure(InBand, part.tier.id.empty() ? tr("Solvable") : tr("Solutions in the band"),
              share(part.tasksInBand, part.tasks));
    setFigure(Effort, part.effortIsEstimated ? tr("Median effort, estimated") : tr("Median effort"),
              part.effortQuartiles ? figure((*part.effortQuartiles)[2], 1) : none);
    setFigure(FairRounds, tr("Fair rounds"), share(part.rounds - part.unfairRounds, part.rounds));
}

void Headline::setFigure(Figure place, const QString& caption, const QString& value) {
    m_captions[place]->setText(caption);
    m_values[place]->setText(value);
    m_values[place]->setAccessibleName(tr("%1: %2").arg(caption, value));
}

} // namespace cubewright
