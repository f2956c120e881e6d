#pragma once

#include "game/statistics/framed_panel.h"

#include <optional>

class QProgressBar;
class QPushButton;

namespace cubewright {

struct TierPlaytests;

/// The clock that a tier's table times suggest, or how many more times that takes.
class ClockPanel : public FramedPanel {
    Q_OBJECT

public:
    ClockPanel();

    /// Cards without a tier have no clock.
    void present(const TierPlaytests& playtests, std::optional<int> clock);

signals:
    void applied(int seconds);

private:
    QLabel* m_value;
    QLabel* m_text;
    QProgressBar* m_gathered;
    QPushButton* m_apply;
    int m_suggested = 0;
};

} // namespace cubewright
