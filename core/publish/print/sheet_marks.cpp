#include "publish/print/sheet_marks.h"

#include "base/paper/lettering.h"

namespace cubewright {
namespace {

constexpr double noteDistance = 3;
const Lettering noteStyle{2.4, QFont::Normal, quietInk, Qt::AlignLeft};

/// Carries a line on beyond both its ends, wherever no card lies there.
void paintBeyond(QPainter& painter, const SheetGrid& grid, std::size_t filled, const QLineF& line) {
    constexpr double near = 1;
    constexpr double far = 5;
    for (const QLineF& outwards : {line, QLineF(line.p2(), line.p1())}) {
        const QPointF step = (outwards.p2() - outwards.p1()) / outwards.length();
        const QLineF mark(outwards.p2() + near * step, outwards.p2() + far * step);
        const QRectF covered = QRectF(mark.p1(), mark.p2()).normalized().adjusted(-0.1, -0.1, 0.1, 0.1);
        bool isFree = true;
        for (std::size_t place = 0; place < filled && isFree; ++place)
            isFree = !grid.rectOf(place).intersects(covered);
        if (isFree)
            painter.drawLine(mark);
    }
}

void paintRuler(QPainter& painter, QPointF start, QPointF direction) {
    const QPointF tick(direction.y(), direction.x());
    painter.setPen(QPen(QColor(quietInk), 0.2));
    painter.drawLine(start, start + marginRulerLength * direction);
    for (int mm = 0; mm <= marginRulerLength; mm += 10)
        painter.drawLine(start + mm * direction - tick, start + mm * direction + tick);
}

/// On white, so that no mark strikes it through.
void paintNote(QPainter& painter, QPointF start, double room, const QString& note) {
    painter.fillRect(QRectF(start.x() - 0.5, start.y() - 1.2, std::min(widthOf(note, noteStyle), room) + 1, 2.4),
                     Qt::white);
    paintText(painter, {start, QSizeF(room, 0)}, note, noteStyle);
}

} // namespace

void paintCropMarks(QPainter& painter, const SheetGrid& grid, std::size_t filled) {
    painter.setPen(QPen(Qt::black, 0.15));
    for (std::size_t place = 0; place < filled; ++place) {
        const QPolygonF corners(grid.rectOf(place));
        for (int side = 0; side < 4; ++side)
            paintBeyond(painter, grid, filled, {corners[side], corners[side + 1]});
    }
}

void paintFoldMarks(QPainter& painter, const SheetGrid& grid, std::size_t filled, const QLineF& fold) {
    QPen dashed(Qt::black, 0.25, Qt::SolidLine, Qt::FlatCap);
    dashed.setDashPattern({3.5, 2.75});
    painter.setPen(dashed);
    for (std::size_t place = 0; place < filled; ++place)
        paintBeyond(painter, grid, filled, grid.places[place].map(fold));
}

void paintMarginRulers(QPainter& painter, const SheetGrid& grid, const QString& note) {
    const QRectF block = grid.block();
    const QPointF start(block.left() + 4, block.bottom() + noteDistance);
    paintRuler(painter, start, {1, 0});
    paintRuler(painter, {block.left() - noteDistance, block.bottom() - 4}, {0, -1});
    const QPointF noteStart = start + QPointF(marginRulerLength + 3, 0);
    paintNote(painter, noteStart, grid.page.width - noteStart.x() - 12, note);
}

void paintHeadNote(QPainter& painter, const SheetGrid& grid, const QString& note) {
    const QPointF start = grid.block().topLeft() + QPointF(4, -noteDistance);
    paintNote(painter, start, grid.page.width - start.x() - 12, note);
}

} // namespace cubewright
