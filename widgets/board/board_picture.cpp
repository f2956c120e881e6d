#include "board/board_picture.h"

#include "messages/language.h"
#include "print/cube_picture.h"

#include <algorithm>

namespace cubewright {
namespace {

void fit(QPainter& painter, const QRectF& picture, const QRectF& room, double largestEdge) {
    const double edge = std::min({room.width() / picture.width(), room.height() / picture.height(), largestEdge});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(room.center());
    painter.scale(edge, edge);
    painter.translate(-picture.center());
}

} // namespace

QColor colourOf(const PlayPiece& piece) {
    const QColor colour(textOf(piece.color));
    return colour.isValid() ? QColor(colour.rgb()) : QColor(Qt::gray);
}

void paintPiece(QPainter& painter, const Cells& cells, const QColor& colour, const QRectF& room, double largestEdge) {
    std::vector<PictureCube> cubes;
    for (const Cell cell : cells)
        cubes.push_back({cell, colour});
    painter.save();
    fit(painter, pictureBounds(cells), room, largestEdge);
    paintCubes(painter, std::move(cubes));
    painter.restore();
}

void paintBoard(QPainter& painter, const PlayBoard& board, const QRectF& room, double largestEdge) {
    const Cells target = board.task().target.cells();
    if (target.empty())
        return;
    painter.save();
    fit(painter, pictureBounds(target), room, largestEdge);
    painter.setPen(QPen(QColor(0x7c, 0x8a, 0xa3), 0.05));
    painter.setBrush(QColor(0xdd, 0xe2, 0xea));
    for (Cell square : shadowOf(target)) {
        square.y = board.bounds().low.y;
        painter.drawPolygon(QList{project(square), project(square + Cell{1, 0, 0}), project(square + Cell{1, 0, 1}),
                                  project(square + Cell{0, 0, 1})});
    }
    std::vector<PictureCube> cubes;
    for (std::size_t piece = 0; piece < board.layout().size(); ++piece) {
        for (const Cell cell : board.layout()[piece])
            cubes.push_back({cell, colourOf(board.task().pieces[piece])});
    }
    paintCubes(painter, std::move(cubes));
    painter.restore();
}

} // namespace cubewright
