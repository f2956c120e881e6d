#include "deck/tiers/census_panel.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/translation/language.h"
#include "deck/tiers/census_histogram.h"
#include "deck/tiers/chosen_tier.h"
#include "deck/tiers/count_words.h"
#include "publish/print/palette.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>

namespace cubewright {
namespace {

using State = TierCount::State;

bool isUnderWay(const TierCount& count) {
    return count.state == State::Waiting || count.state == State::Counting;
}

QString stateOf(const TierCount& count) {
    const QString percent = figure(100 * count.share, count.share < 0.1 ? 1 : 0);
    switch (count.state) {
    case State::Waiting:
        return CensusPanel::tr("Waiting…");
    case State::Counting:
        return CensusPanel::tr("Counting: %1%").arg(percent);
    case State::Paused:
        return CensusPanel::tr("Stopped at %1%").arg(percent);
    case State::Whole:
        return CensusPanel::tr("Every task is counted.");
    case State::Refused:
        return {};
    }
    Q_UNREACHABLE();
}

} // namespace

CensusPanel::CensusPanel(ChosenTier& chosen, TierCounts& counts)
    : m_chosen(chosen), m_counts(counts), m_verdict(new Note("censusVerdict")), m_histogram(new CensusHistogram),
      m_state(plainLabel(TextRole::Muted)), m_progress(new QProgressBar), m_button(new QPushButton) {
    m_state->setObjectName("censusState");
    m_state->setWordWrap(true);
    m_button->setObjectName("censusButton");
    m_progress->setRange(0, JobRunner::progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    // The histogram above them keeps its rows when they come and go.
    for (QWidget* part : std::initializer_list<QWidget*>{m_progress, m_button}) {
        QSizePolicy policy = part->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        part->setSizePolicy(policy);
    }

    constexpr std::array names{"censusFootprints", "censusTasks", "censusInBand", "censusNeeded"};
    std::array<QLabel*, FigureCount> captions{};
    auto* table = new QGridLayout;
    table->setVerticalSpacing(3);
    for (int row = 0; row < FigureCount; ++row) {
        captions[row] = plainLabel();
        m_figures[row] = plainLabel();
        m_figures[row]->setObjectName(names[row]);
        m_figures[row]->setFont(scaledFont(font(), 1, row >= InBand ? QFont::DemiBold : QFont::Normal));
        table->addWidget(captions[row], row, 0);
        table->addWidget(m_figures[row], row, 1, Qt::AlignRight);
    }
    QLabel* heading = plainLabel(TextRole::Heading);
    QLabel* legend = hintLabel();
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_state, 1);
    bottom->addWidget(m_button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 10);
    layout->setSpacing(7);
    layout->addWidget(heading);
    layout->addWidget(m_verdict);
    layout->addLayout(table);
    layout->addSpacing(2);
    layout->addWidget(legend);
    layout->addWidget(m_histogram, 1);
    layout->addWidget(m_progress);
    layout->addLayout(bottom);

    connect(m_button, &QPushButton::clicked, this, &CensusPanel::startOrStop);
    keepTranslated(this, [=, this] {
        heading->setText(tr("What It Can Hold"));
        captions[Footprints]->setText(tr("Footprints"));
        captions[Solvable]->setText(tr("Solvable tasks"));
        //: The tasks whose number of solutions the tier allows.
        captions[InBand]->setText(tr("In the band"));
        captions[InBand]->setToolTip(tr("Tasks with a number of solutions that the tier allows."));
        captions[Needed]->setText(tr("Needed"));
        captions[Needed]->setToolTip(tr("Rounds × players × tasks on a card."));
        legend->setText(tr("Tasks by their number of arrangements"));
        m_histogram->setAccessibleName(legend->text());
        m_progress->setAccessibleName(tr("Progress of the census"));
    });
}

void CensusPanel::showCount() {
    const Snapshot& snapshot = m_chosen.document().snapshot();
    const Tier& tier = m_chosen.tier();
    const TierCount& count = m_counts.of(m_chosen.row().value());
    const CountWords words = wordsOnCount(snapshot->deck, tier, count);
    m_verdict->say(words.standing, words.advice);
    m_figures[Footprints]->setText(countedFigure(count.figures.footprints, count));
    m_figures[Solvable]->setText(countedFigure(count.figures.tasks, count));
    m_figures[InBand]->setText(countedFigure(count.figures.inBand, count));
    m_figures[Needed]->setText(QLocale().toString(qulonglong{tasksNeeded(snapshot->deck, tier)}));
    m_histogram->present(count.figures.histogram,
                         tier.counting == Counting::Arrangements ? std::optional(tier.solutions) : std::nullopt,
                         tierColour(snapshot->index, tier.id));

    const bool isOpen = isUnderWay(count) || count.state == State::Paused;
    m_state->setText(stateOf(count));
    m_progress->setValue(static_cast<int>(count.share * JobRunner::progressSteps));
    m_progress->setVisible(isOpen);
    m_button->setVisible(isOpen);
    m_button->setText(count.state == State::Paused ? tr("Count to the End") : tr("Stop"));
    m_button->setToolTip(count.state == State::Paused
                             ? tr("Counts again, without a time limit. These figures stay until it has caught up.")
                             : QString());
}

void CensusPanel::startOrStop() {
    const std::size_t tier = m_chosen.row().value();
    if (isUnderWay(m_counts.of(tier)))
        m_counts.pause(tier);
    else
        m_counts.countToTheEnd(tier);
}

} // namespace cubewright
