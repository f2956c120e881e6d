#include "game/play/ending_panel.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "game/play/screen.h"
#include "game/play/sitting.h"
#include "game/rules/game_messages.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace cubewright {

EndingPanel::EndingPanel(const Sitting& sitting, QWidget* parent)
    : QWidget(parent), m_sitting(sitting), m_verdict(plainLabel(TextRole::Heading)),
      m_time(plainLabel(TextRole::Title)), m_facts(plainLabel(TextRole::Muted)), m_choices(new QWidget) {
    m_verdict->setObjectName("verdict");
    m_time->setObjectName("timeTaken");
    m_facts->setWordWrap(true);
    QPushButton* next = primaryButton();
    next->setObjectName("nextTask");
    QPushButton* rate = secondaryButton("rateTask");
    QPushButton* again = secondaryButton("playAgain");
    auto* choices = new QVBoxLayout(m_choices);
    choices->setContentsMargins({});
    for (QPushButton* button : {next, rate, again})
        choices->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addStretch();
    for (QLabel* label : {m_verdict, m_time, m_facts}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addStretch();
    column->addWidget(m_choices);
    setFocusProxy(next);

    connect(next, &QPushButton::clicked, this, &EndingPanel::nextTaskWanted);
    connect(again, &QPushButton::clicked, this, &EndingPanel::againWanted);
    connect(rate, &QPushButton::clicked, this, [this] { m_sitting.rate(m_seat, this); });
    keepTranslated(this, [=, this] {
        next->setText(tr("Next Task"));
        rate->setText(tr("Rate and Comment…"));
        again->setText(tr("Play It Again"));
        showSeat(m_seat);
    });
}

void EndingPanel::showSeat(int seat) {
    m_seat = seat;
    const GameView& game = m_sitting.view();
    m_choices->setVisible(m_sitting.isPreview());
    if (seat < 0 || seat >= std::ssize(game.seats) || !game.seats[seat].round.outcome)
        return;
    const SeatRound& round = game.seats[seat].round;
    m_verdict->setText(round.outcome == PlayOutcome::Solved ? tr("Solved!") : nameOf(*round.outcome));
    m_time->setText(clockText(round.time));
    QStringList facts{tr("%Ln placement(s)", nullptr, round.placements)};
    if (round.hints > 0)
        facts << tr("%Ln hint(s)", nullptr, round.hints);
    if (game.phase == GamePhase::Playing)
        facts << tr("The others are still playing.");
    m_facts->setText(facts.join(u'\n'));
}

} // namespace cubewright
