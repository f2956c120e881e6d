#include "publish/print/answer_tiles.h"

#include "base/paper/lettering.h"
#include "publish/print/cube_picture.h"
#include "publish/print/palette.h"
#include "publish/print/square_plan.h"

#include <set>

namespace cubewright {
namespace {

constexpr double captionHeight = 4.4;
constexpr double narrowestTile = 13;

} // namespace

std::vector<Tile> AnswerTiles::of(const Card& card, const Assembly& assembly) const {
    // Every step shows all that is built so far, which for many pieces would fill pages and tell little.
    constexpr std::size_t mostStepsDrawn = 16;
    const Cells target = card.target().cells();
    std::set<int> levels;
    for (const Cell cube : target)
        levels.insert(cube.y);
    std::vector<Tile> tiles;
    tiles.reserve(levels.size() + assembly.pieces.size());
    for (const int y : levels)
        tiles.push_back(layerTile(assembly, target, y));
    const bool drawsSteps = assembly.buildable && assembly.pieces.size() <= mostStepsDrawn;
    for (std::size_t step = 0; step < assembly.pieces.size(); ++step) {
        tiles.push_back(drawsSteps ? stepTile(assembly, target, step) : pieceTile(assembly, step));
        tiles.back().startsGroup = step == 0;
    }
    return tiles;
}

Tile AnswerTiles::layerTile(const Assembly& assembly, const Cells& target, int y) const {
    const Bounds bounds = boundsOf(target);
    const Cell extent = bounds.size();
    const double side = std::min(4.0, (m_largest - captionHeight) / std::max(extent.x, extent.z));
    const QSizeF size(std::max(extent.x * side, narrowestTile) + 1.5, extent.z * side + captionHeight);
    return {size, [=, this, &assembly, footprint = shadowOf(target)](QPainter& painter) {
                std::vector<PlanSquare> squares;
                for (const Cell square : footprint)
                    squares.push_back({square - bounds.low, Qt::white, PlanSquare::noRegion});
                for (int step = 0; step < std::ssize(assembly.pieces); ++step) {
                    const PlacedPiece& placed = assembly.pieces[step];
                    for (const Cell cube : placed.cells) {
                        if (cube.y == y) {
                            squares[indexOf(footprint, {cube.x, 0, cube.z})] = {
                                cube - bounds.low, tint(pieceColour(m_index, placed.piece), 0.5), step,
                                QString::number(step + 1)};
                        }
                    }
                }
                paintPlan(painter, {(size.width() - extent.x * side) / 2, 0}, squares,
                          {side, QPen(tint(quietInk, 0.4), side / 50),
                           QPen(QColor(darkInk), side / 10, Qt::SolidLine, Qt::RoundCap)});
                paintText(painter, {0, size.height() - captionHeight / 2 + 0.3, size.width(), 0},
                          m_words.layer(y - bounds.low.y + 1), {2.4, QFont::Medium, quietInk});
            }};
}

Tile AnswerTiles::stepTile(const Assembly& assembly, const Cells& target, std::size_t step) const {
    const int ground = boundsOf(target).low.y;
    const Cells floor = moved(shadowOf(target), {0, ground, 0});
    const QRectF bounds = pictureBounds(target) | pictureBounds(floor);
    const double widest = target.size() > 32 ? 39 : 18.6;
    const double scale = std::min({3.6, widest / bounds.width(), 1.5 * widest / bounds.height()});
    const QSizeF size(std::max(bounds.width() * scale, narrowestTile), bounds.height() * scale + captionHeight);
    return {size, [=, this, &assembly](QPainter& painter) {
                paintStepCaption(painter, size, assembly, step);
                painter.translate(size.width() / 2, bounds.height() * scale / 2);
                painter.scale(scale, scale);
                painter.translate(-bounds.center());
                painter.setPen(QPen(tint(quietInk, 0.6), 0.035));
                painter.setBrush(Qt::NoBrush);
                for (const Cell at : floor) {
                    painter.drawPolygon(QList{project(at), project(at + Cell{1, 0, 0}), project(at + Cell{1, 0, 1}),
                                              project(at + Cell{0, 0, 1})});
                }
                std::vector<PictureCube> cubes;
                for (std::size_t placed = 0; placed <= step; ++placed) {
                    const QColor colour = pieceColour(m_index, assembly.pieces[placed].piece);
                    for (const Cell cube : assembly.pieces[placed].cells)
                        cubes.push_back({cube, colour, placed < step});
                }
                paintCubes(painter, std::move(cubes));
            }};
}

Tile AnswerTiles::pieceTile(const Assembly& assembly, std::size_t step) const {
    constexpr QSizeF picture(15, 11);
    constexpr QSizeF size(picture.width(), picture.height() + captionHeight);
    return {size, [=, this, &assembly](QPainter& painter) {
                m_pieces.paint(painter, assembly.pieces[step].piece, {{}, picture});
                paintStepCaption(painter, size, assembly, step);
            }};
}

void AnswerTiles::paintStepCaption(QPainter& painter, QSizeF tile, const Assembly& assembly, std::size_t step) const {
    constexpr double disc = 3.3;
    constexpr double gap = 0.8;
    const Lettering style{2.4, QFont::Medium, quietInk};
    const QString name = m_words.name(m_index.piece(assembly.pieces[step].piece));
    const double width = std::min(widthOf(name, style) + 0.1, tile.width() - disc - gap);
    const QPointF start((tile.width() - disc - gap - width) / 2, tile.height() - captionHeight / 2 + 0.3);
    paintDisc(painter, start + QPointF(disc / 2, 0), disc, QString::number(step + 1), darkInk);
    paintText(painter, {start.x() + disc + gap, start.y(), width, 0}, name, style);
}

} // namespace cubewright
