#pragma once

#include "deck/solutions/figure_grid.h"
#include "puzzle/packing/effort.h"

class QButtonGroup;
class QLabel;

namespace cubewright {

class TaskSearch;

/// With a mark if it is an estimate.
QString effortText(const Effort& effort);
/// With a mark if it is a lower bound.
QString countText(std::uint64_t count, bool countedAll);

/// A task's three counts and its effort, as far as they are known. One of the countings is chosen.
class TaskFigures : public FigureGrid {
    Q_OBJECT

public:
    explicit TaskFigures(const TaskSearch& search, QWidget* parent = nullptr);

    Counting counting() const;

signals:
    void countingChanged();

private:
    void setTexts();
    void showFindings();
    QString textOfCount(std::uint64_t count) const;
    QString unknownText() const;

    const TaskSearch& m_search;
    QButtonGroup* m_countings;
    std::array<QLabel*, 3> m_counts{};
    QLabel* m_effortCaption;
    QLabel* m_effort;
};

} // namespace cubewright
