#pragma once

#include "game/rules/game_setup.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace cubewright {

/// Who sits in each of the four seats.
class SeatsForm : public QWidget {
    Q_OBJECT

public:
    explicit SeatsForm(QWidget* parent = nullptr);

    /// Opens seats for the LAN or closes them, and leaves the others as they were chosen.
    /// The deck has cards for `players`.
    void prepare(bool onLan, int players);
    /// Those that are not empty. The first always is one.
    std::vector<SeatSetup> seats() const;
    bool isOnLan() const;

signals:
    void changed();

private:
    enum class Choice : std::uint8_t { Person, Beginner, Regular, Expert, Network, Empty };

    Choice choiceOf(int seat) const;
    void choose(int seat, Choice choice);
    void showNames();

    std::array<QComboBox*, mostSeats> m_kinds{};
    std::array<QLineEdit*, mostSeats> m_names{};
    bool m_isPrepared = false;
};

} // namespace cubewright
