#include "game/play/seat_request_bar.h"

#include "base/controls/note.h"
#include "base/controls/translated.h"
#include "base/help/help_topic.h"
#include "base/translation/language.h"
#include "game/play/sitting.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace cubewright {

SeatRequestBar::SeatRequestBar(Sitting& sitting)
    : m_sitting(sitting), m_question(new Note("seatQuestion")), m_seats(new QComboBox) {
    setObjectName("seatRequest");
    setHelpTopic(this, "playing.md#on-a-local-network");
    auto* give = new QPushButton;
    auto* refuse = new QPushButton;
    m_seats->setObjectName("vacantSeats");
    m_seats->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    give->setObjectName("giveSeat");
    refuse->setObjectName("refuseSeat");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 10, 6);
    row->addWidget(m_question, 3);
    for (QWidget* control : std::initializer_list<QWidget*>{m_seats, give, refuse}) {
        control->setFocusPolicy(Qt::TabFocus); // A click leaves the keys with the board.
        row->addWidget(control);
    }
    row->addStretch(1); // So that no button turns up under a click that was meant for Pause.

    connect(give, &QPushButton::clicked, this,
            [this] { m_sitting.host()->giveSeat(m_request.number, m_seats->currentData().toInt()); });
    connect(refuse, &QPushButton::clicked, this, [this] { m_sitting.host()->refuse(m_request.number); });
    connect(&sitting, &Sitting::seatRequestsChanged, this, &SeatRequestBar::follow);
    connect(&sitting, &Sitting::changed, this, &SeatRequestBar::follow);
    keepTranslated(this, [this, give, refuse] {
        m_seats->setAccessibleName(tr("Seat"));
        give->setText(tr("Give the Seat"));
        refuse->setText(tr("Refuse"));
        showQuestion();
    });
    hide();
}

void SeatRequestBar::follow() {
    const HostSession* host = m_sitting.host();
    const bool isAsked = host != nullptr && !host->seatRequests().empty();
    setVisible(isAsked);
    const SeatRequest before = std::exchange(m_request, isAsked ? host->seatRequests().front() : SeatRequest());
    const std::vector<int> vacantBefore = std::exchange(m_vacant, vacantSeats(m_sitting.view()));
    if (!isAsked || (m_request == before && m_vacant == vacantBefore))
        return;
    m_seats->clear();
    for (const int seat : m_vacant)
        m_seats->addItem(textOf(m_sitting.view().seats[seat].name), seat);
    m_seats->setCurrentIndex(std::max(m_seats->findText(m_request.name, Qt::MatchFixedString), 0));
    showQuestion();
    if (m_request != before)
        emit asked(m_question->text());
}

void SeatRequestBar::showQuestion() {
    //: A player's name and a network address. A list of the seats follows.
    m_question->say(Standing::Doubtful,
                    tr("“%1” at %2 asks for the seat and the score of a player who has dropped out.")
                        .arg(m_request.name, m_request.address));
}

} // namespace cubewright
