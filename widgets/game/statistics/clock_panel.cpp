#include "game/statistics/clock_panel.h"

#include "base/controls/look.h"
#include "game/playtests/figures.h"
#include "game/rules/game_messages.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace cubewright {

ClockPanel::ClockPanel()
    : FramedPanel(QStringLiteral("clock")), m_value(plainLabel(TextRole::Title)), m_text(plainLabel()),
      m_gathered(new QProgressBar), m_apply(primaryButton()) {
    m_value->setObjectName("suggestedClock");
    m_text->setObjectName("clockText");
    m_apply->setObjectName("applyClock");
    m_text->setWordWrap(true);
    m_gathered->setRange(0, TierPlaytests::timesForClock);
    m_gathered->setTextVisible(false);
    m_gathered->setFixedSize(6 * fontMetrics().height(), 10);
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addStrut(m_value->sizeHint().height());
    row->addWidget(m_value);
    row->addWidget(m_text, 1);
    row->addWidget(m_gathered);
    row->addWidget(m_apply);
    body().addLayout(row);
    connect(m_apply, &QPushButton::clicked, this, [this] { emit applied(m_suggested); });
}

void ClockPanel::present(const TierPlaytests& playtests, std::optional<int> clock) {
    const auto text = [](int seconds) { return clockText(std::chrono::seconds(seconds)); };
    const int times = static_cast<int>(playtests.tableTimes);
    const bool suggests = playtests.suggestedSeconds.has_value();
    m_suggested = playtests.suggestedSeconds.value_or(0);
    setTitle(tr("Suggested Clock"));
    m_value->setText(text(m_suggested));
    m_value->setVisible(suggests);
    m_apply->setText(tr("Apply"));
    m_apply->setVisible(suggests && clock && clock != m_suggested);
    m_gathered->setVisible(!suggests);
    if (!suggests) {
        m_gathered->setValue(times);
        setLine(tr("From table times only: a mouse is slower than hands."));
        m_text->setText(tr("Needs %n more table time(s).", nullptr, m_gathered->maximum() - times));
        return;
    }
    setLine(tr("Long enough for four attempts in five at a real table."));
    if (!clock)
        m_text->setText(tr("These cards have no tier."));
    else if (clock == m_suggested)
        m_text->setText(tr("The tier has this clock."));
    else
        //: %1 is its time limit.
        m_text->setText(tr("The tier has %1.").arg(text(*clock)));
}

} // namespace cubewright
