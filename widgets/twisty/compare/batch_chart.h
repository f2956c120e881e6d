#pragma once

#include "twisty/state/solver.h"

#include <QChartView>

#include <vector>

class QLogValueAxis;
class QScatterSeries;
class QValueAxis;

namespace cubewright {

/// A point for each solution of a batch: its length against its time. The legend gives each solver's means.
class BatchChart : public QChartView {
    Q_OBJECT

public:
    BatchChart();

    void clear();
    /// A fall-back counts as a miss of the solver that was asked.
    void add(twisty::Algorithm algorithm, const twisty::Answer& answer);

    QSize sizeHint() const override { return minimumSize(); }

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Tally {
        QScatterSeries* series = nullptr;
        int asked = 0;
    };

    void takeColours();
    void showTexts();
    void fitAxes();
    static QString legendOf(twisty::Algorithm algorithm, const Tally& tally);

    std::vector<Tally> m_tallies; ///< one for each solver
    QLogValueAxis* m_times;
    QValueAxis* m_lengths;
};

} // namespace cubewright
