#pragma once

#include "deck/breakdown.h"

#include <QWidget>

class QLabel;

namespace cubewright {

/// A tier's chief figures, side by side.
class Headline : public QWidget {
    Q_OBJECT

public:
    Headline();

    void present(const TierBreakdown& part);

private:
    enum Figure : std::uint8_t { Cards, Tasks, Footprints, InBand, Effort, FairRounds, FigureCount };

    void setFigure(Figure place, const QString& caption, const QString& value);

    std::array<QLabel*, FigureCount> m_captions{};
    std::array<QLabel*, FigureCount> m_values{};
};

} // namespace cubewright
