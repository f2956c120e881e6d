#include "publish/print/sheet_grid.h"

namespace cubewright {
namespace {

/// 3 × 63.5 must count as fitting into 190.5, however it is rounded.
int timesInto(double room, double length) {
    return static_cast<int>(room / length + 1e-9);
}

void fill(SheetGrid& grid, const QRectF& room, bool isTurned) {
    const SizeMm size = isTurned ? grid.unit.turned() : grid.unit;
    for (int row = 0; row < timesInto(room.height(), size.height); ++row) {
        for (int column = 0; column < timesInto(room.width(), size.width); ++column) {
            auto place = QTransform::fromTranslate(room.left() + column * size.width, room.top() + row * size.height);
            grid.places.push_back(isTurned ? place.translate(0, size.height).rotate(-90) : place);
        }
    }
}

/// Upright units in one part of the room, and turned ones in the rest. One straight cut parts the two.
SheetGrid split(SizeMm unit, SizeMm page, const QRectF& upright, const QRectF& turned) {
    SheetGrid grid{page, unit};
    fill(grid, upright, false);
    fill(grid, turned, true);
    return grid;
}

} // namespace

QRectF SheetGrid::block() const {
    QRectF all;
    for (std::size_t place = 0; place < places.size(); ++place)
        all |= rectOf(place);
    return all;
}

SheetGrid fullestGrid(SizeMm unit, SizeMm paper, SizeMm room) {
    const std::array<std::pair<SizeMm, SizeMm>, 2> ways{{{paper, room}, {paper.turned(), room.turned()}}};
    SheetGrid best{paper, unit};
    const auto consider = [&best](SheetGrid grid) {
        if (grid.places.size() > best.places.size())
            best = std::move(grid);
    };
    // A plain grid is easier to cut, so it comes first and wins a tie.
    for (const auto& [page, free] : ways)
        consider(split(unit, page, {0, 0, free.width, free.height}, {}));
    for (const auto& [page, free] : ways) {
        for (int rows = timesInto(free.height, unit.height); rows > 0; --rows) {
            const double cut = rows * unit.height;
            consider(split(unit, page, {0, 0, free.width, cut}, {0, cut, free.width, free.height - cut}));
        }
        for (int columns = timesInto(free.width, unit.width); columns > 0; --columns) {
            const double cut = columns * unit.width;
            consider(split(unit, page, {0, 0, cut, free.height}, {cut, 0, free.width - cut, free.height}));
        }
    }
    const QPointF shift = QPointF(best.page.width, best.page.height) / 2 - best.block().center();
    for (QTransform& place : best.places)
        place *= QTransform::fromTranslate(shift.x(), shift.y());
    return best;
}

} // namespace cubewright
