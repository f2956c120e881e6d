#pragma once

#include "deck/document/snapshot.h"
#include "deck/model/breakdown.h"

#include <QColor>
#include <QString>

class QPainter;
class QRectF;

namespace cubewright {

struct ChartBar {
    QString label;
    QString figures; ///< all that it stands for, in a sentence
    double value = 0;
    QColor colour;
    CardNumbers cards;
    std::optional<std::array<double, 5>> box; ///< in place of the value, in a box plot
};

/// What one chart shows. All of its text is plain.
struct ChartContent {
    enum class Kind : std::uint8_t { Counts, Ratios, Boxes };

    Kind kind = Kind::Counts;
    QString title;
    QString explanation;
    QString whenEmpty;
    std::vector<ChartBar> bars;
    std::optional<double> limit;
    QString limitLabel;
    /// Draws something below a bar, if it is set.
    std::function<void(QPainter&, std::size_t bar, const QRectF& room)> paintPicture;
};

ChartContent solutionsChart(const Snapshot& snapshot, const TierBreakdown& part);
ChartContent effortChart(const Snapshot& snapshot, const TierBreakdown& part);
ChartContent fairnessChart(const Snapshot& snapshot, const TierBreakdown& part);
ChartContent piecesChart(const Snapshot& snapshot, const TierBreakdown& part);
ChartContent tiersChart(const Snapshot& snapshot, const std::vector<TierBreakdown>& parts);

QString nameOf(const TierBreakdown& part);

} // namespace cubewright
