#include "game/play/seats_form.h"

#include "base/controls/translated.h"
#include "game/play/menu_screen.h"
#include "game/playtesting/playtest_dialogs.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>

namespace cubewright {

SeatsForm::SeatsForm(QWidget* parent) : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int seat = 0; seat < mostSeats; ++seat) {
        m_kinds[seat] = new QComboBox;
        m_kinds[seat]->setObjectName(QStringLiteral("seatKind%1").arg(seat + 1));
        m_kinds[seat]->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        // The first seat is the tester's own.
        for (int choice = 0; choice <= static_cast<int>(seat == 0 ? Choice::Person : Choice::Empty); ++choice)
            m_kinds[seat]->addItem({});
        m_kinds[seat]->setCurrentIndex(m_kinds[seat]->count() - 1);
        m_kinds[seat]->setEnabled(seat > 0);
        m_names[seat] = playerNameField(("seatName" + QByteArray::number(seat + 1)).constData());
        grid->addWidget(m_kinds[seat], seat, 0);
        grid->addWidget(m_names[seat], seat, 1);
        connect(m_kinds[seat], &QComboBox::currentIndexChanged, this, [this] {
            showNames();
            emit changed();
        });
    }
    connect(m_names[0], &QLineEdit::textEdited, this, setTesterName);
    keepTranslated(this, [this] {
        const QStringList choices{tr("Person at this screen"), tr("Computer: beginner"), tr("Computer: regular"),
                                  tr("Computer: expert"),      tr("Player on the LAN"),  tr("Empty seat")};
        for (int seat = 0; seat < mostSeats; ++seat) {
            for (int choice = 0; choice < m_kinds[seat]->count(); ++choice)
                m_kinds[seat]->setItemText(choice, choices[choice]);
            m_kinds[seat]->setAccessibleName(tr("Seat %L1").arg(seat + 1));
            m_names[seat]->setAccessibleName(tr("The name at seat %L1").arg(seat + 1));
        }
        showNames();
    });
}

void SeatsForm::prepare(bool onLan, int players) {
    m_names[0]->setText(testerName());
    if (std::exchange(m_isPrepared, true) && onLan == isOnLan())
        return;
    for (int seat = 1; seat < mostSeats; ++seat) {
        if (onLan)
            choose(seat, seat < std::max(players, 2) ? Choice::Network : Choice::Empty);
        else
            choose(seat, seat == 1 && players > 1 ? Choice::Beginner : Choice::Empty);
    }
}

std::vector<SeatSetup> SeatsForm::seats() const {
    std::vector<SeatSetup> seats;
    for (int seat = 0; seat < mostSeats; ++seat) {
        const QString typed = m_names[seat]->text().simplified();
        const std::string name = (typed.isEmpty() ? m_names[seat]->placeholderText() : typed).toStdString();
        const Choice choice = choiceOf(seat);
        if (choice == Choice::Person)
            seats.push_back({name});
        else if (choice == Choice::Network)
            seats.push_back({{}, SeatKind::Network});
        else if (choice != Choice::Empty)
            seats.push_back({name, SeatKind::Computer, static_cast<ComputerSkill>(static_cast<int>(choice) - 1)});
    }
    return seats;
}

bool SeatsForm::isOnLan() const {
    return std::ranges::count(seats(), SeatKind::Network, &SeatSetup::kind) > 0;
}

SeatsForm::Choice SeatsForm::choiceOf(int seat) const {
    return static_cast<Choice>(m_kinds[seat]->currentIndex());
}

void SeatsForm::choose(int seat, Choice choice) {
    m_kinds[seat]->setCurrentIndex(static_cast<int>(choice));
}

void SeatsForm::showNames() {
    for (int computers = 0, seat = 0; seat < mostSeats; ++seat) {
        const Choice choice = choiceOf(seat);
        const bool isNamedHere = choice != Choice::Network && choice != Choice::Empty;
        m_names[seat]->setEnabled(isNamedHere);
        if (!isNamedHere)
            m_names[seat]->clear();
        m_names[seat]->setPlaceholderText(choice == Choice::Person ? tr("Player %L1").arg(seat + 1)
                                          : isNamedHere            ? tr("Computer %L1").arg(++computers)
                                                                   : QString());
    }
}

} // namespace cubewright
