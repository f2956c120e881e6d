#include "game/statistics/headline.h"

#include "base/controls/look.h"
#include "base/translation/language.h"
#include "game/playtests/figures.h"
#include "game/rules/game_messages.h"

#include <QGridLayout>
#include <QLabel>

namespace cubewright {

Headline::Headline(const std::array<const char*, figureCount>& objectNames) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(30);
    grid->setVerticalSpacing(0);
    for (int place = 0; place < std::ssize(objectNames); ++place) {
        m_captions[place] = plainLabel(TextRole::Muted);
        m_values[place] = plainLabel(TextRole::Heading);
        m_values[place]->setObjectName(objectNames[place]);
        grid->addWidget(m_captions[place], 0, place);
        grid->addWidget(m_values[place], 1, place);
    }
    grid->setColumnStretch(figureCount, 1);
}

void Headline::present(const TierBreakdown& part) {
    const auto share = [&](std::size_t some, std::size_t all) {
        return all == 0 ? QString() : tr("%1 of %2").arg(figure(some), figure(all));
    };
    setFigures(
        {{{tr("Cards"), figure(part.cards.size())},
          {tr("Tasks"), figure(part.tasks)},
          {tr("Footprints"), figure(part.footprints)},
          {part.tier.id.empty() ? tr("Solvable") : tr("Solutions in the band"), share(part.tasksInBand, part.tasks)},
          {part.effortIsEstimated ? tr("Median effort, estimated") : tr("Median effort"),
           part.effortQuartiles ? figure((*part.effortQuartiles)[2], 1) : QString()},
          {tr("Fair rounds"), share(part.rounds - part.unfairRounds, part.rounds)}}});
}

void Headline::present(const TierPlaytests& playtests) {
    const auto time = [](std::optional<Millis> median) { return median ? clockText(*median) : QString(); };
    const auto rating = playtests.meanRating;
    setFigures(
        {{{tr("Attempts"), figure(playtests.attempts.size())},
          {tr("Testers"), figure(playtests.testers)},
          {tr("People's times"), figure(playtests.screenTimes + playtests.tableTimes)},
          {tr("Median on screen"), time(playtests.screenMedian)},
          {tr("Median at a table"), time(playtests.tableMedian)},
          {tr("Rating"), rating ? tr("%1 of %2").arg(figure(*rating, 1), figure(Attempt::bestRating)) : QString()}}});
}

void Headline::setFigures(const std::array<std::pair<QString, QString>, figureCount>& figures) {
    for (std::size_t place = 0; place < figureCount; ++place) {
        const auto& [caption, value] = figures[place];
        m_captions[place]->setText(caption);
        m_values[place]->setText(value.isEmpty() ? QStringLiteral("–") : value);
        m_values[place]->setAccessibleName(tr("%1: %2").arg(caption, m_values[place]->text()));
    }
}

} // namespace cubewright
