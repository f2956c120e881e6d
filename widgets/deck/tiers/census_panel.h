#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace cubewright {

class CensusHistogram;
class ChosenTier;
class Note;
class TierCounts;

/// The census of the chosen tier in full.
class CensusPanel : public QWidget {
    Q_OBJECT

public:
    CensusPanel(ChosenTier& chosen, TierCounts& counts);

    void showCount();

private:
    enum Figure : std::uint8_t { Footprints, Solvable, InBand, Needed, FigureCount };

    void startOrStop();

    ChosenTier& m_chosen;
    TierCounts& m_counts;
    Note* m_verdict;
    std::array<QLabel*, FigureCount> m_figures{};
    CensusHistogram* m_histogram;
    QLabel* m_state;
    QProgressBar* m_progress;
    QPushButton* m_button;
};

} // namespace cubewright
