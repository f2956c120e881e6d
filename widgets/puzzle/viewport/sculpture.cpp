#include "puzzle/viewport/sculpture.h"

#include "publish/print/cube_picture.h"

#include <algorithm>

namespace cubewright {

Fill Sculpture::fillAt(Cell cell) const {
    if (indexOf(cubes.required, cell) >= 0)
        return Fill::Required;
    return indexOf(cubes.optional, cell) >= 0 ? Fill::Optional : Fill::Empty;
}

void Sculpture::setFill(Cell cell, Fill fill) {
    std::erase(cubes.required, cell);
    std::erase(cubes.optional, cell);
    if (fill != Fill::Empty) {
        Cells& cells = fill == Fill::Required ? cubes.required : cubes.optional;
        cells.insert(std::ranges::lower_bound(cells, cell), cell);
    }
}

QColor Sculpture::plainColour() const {
    const int hue = colour.hsvHue();
    const bool isReddish = hue >= 0 && (hue < 32 || hue > 325);
    return isReddish && !marked.empty() ? QColor(0xb0, 0xb4, 0xbc) : colour;
}

void paintSculpture(QPainter& painter, const Sculpture& sculpture, const QRectF& room, double largestEdge) {
    const Cells cells = sculpture.cubes.cells();
    if (cells.empty() || room.isEmpty())
        return;
    std::vector<PictureCube> cubes;
    for (const Cell cell : cells)
        cubes.push_back({cell, sculpture.colourAt(cell), sculpture.fillAt(cell) == Fill::Optional});
    const QRectF bounds = pictureBounds(cells);
    const double edge = std::min({room.width() / bounds.width(), room.height() / bounds.height(), largestEdge});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(room.center());
    painter.scale(edge, edge);
    painter.translate(-bounds.center());
    paintCubes(painter, std::move(cubes));
    painter.restore();
}

} // namespace cubewright
