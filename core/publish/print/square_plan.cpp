#include "publish/print/square_plan.h"

#include "base/paper/lettering.h"

#include <map>

namespace cubewright {

void paintPlan(QPainter& painter, QPointF corner, const std::vector<PlanSquare>& squares, const PlanStyle& style) {
    const auto placeOf = [&](const PlanSquare& square) {
        return QRectF(corner + QPointF(square.cell.x, square.cell.z) * style.side, QSizeF(style.side, style.side));
    };
    std::map<std::pair<int, int>, int> regions;
    painter.setPen(style.grid);
    for (const PlanSquare& square : squares) {
        regions[{square.cell.x, square.cell.z}] = square.region;
        painter.setBrush(square.fill);
        painter.drawRect(placeOf(square));
    }
    QList<QLineF> borders;
    for (const PlanSquare& square : squares) {
        if (square.region == PlanSquare::noRegion)
            continue;
        const QRectF place = placeOf(square);
        const auto addBorder = [&](int right, int down, QLineF line) {
            const auto neighbour = regions.find({square.cell.x + right, square.cell.z + down});
            if (neighbour == regions.end() || neighbour->second < square.region)
                borders.append(line);
        };
        addBorder(-1, 0, {place.topLeft(), place.bottomLeft()});
        addBorder(1, 0, {place.topRight(), place.bottomRight()});
        addBorder(0, -1, {place.topLeft(), place.topRight()});
        addBorder(0, 1, {place.bottomLeft(), place.bottomRight()});
        const double inset = style.side / 10;
        if (!square.label.isEmpty()) {
            paintText(painter, place.adjusted(inset, 0, -inset, 0), square.label,
                      {style.side * 0.6, QFont::DemiBold, inkOn(square.fill)});
        }
    }
    painter.setPen(style.border);
    painter.drawLines(borders);
}

} // namespace cubewright
