#include "publish/print/piece_painter.h"

#include "base/paper/lettering.h"
#include "publish/print/cube_picture.h"
#include "publish/print/palette.h"

#include <algorithm>
#include <numeric>

namespace cubewright {
namespace {

/// Above all every cube must show. Then a piece should stand as it would on the table, and lengthwise. A flat one faces
/// the reader, since its outline is what tells it from the others.
double clarityOf(const Cells& cells) {
    const std::vector<double> shares = visibleShares(cells);
    const auto hangs = [&](Cell cell) { return cell.y > 0 && indexOf(cells, cell - Cell{0, 1, 0}) < 0; };
    const Cell size = boundsOf(cells).size();
    return 8 * std::min(std::ranges::min(shares), 1.0 / 3) + 2 * std::reduce(shares.begin(), shares.end()) -
           0.3 * static_cast<double>(std::ranges::count_if(cells, hangs)) - 0.5 * size.y + 0.2 * size.x +
           (size.z == 1 ? 4 : 0);
}

} // namespace

PiecePainter::PiecePainter(const DeckIndex& index, CardTheme theme)
    : m_index(index), m_theme(theme), m_poses(std::make_shared<std::vector<Pose>>(index.shapes().size())) {
    // One very long piece must not make all the others tiny.
    constexpr int longestShared = 4;
    int longest = 3;
    for (const Shape& shape : index.shapes()) {
        const Cell size = boundsOf(shape.cells()).size();
        longest = std::min(std::max({longest, size.x, size.y, size.z}), longestShared);
    }
    m_usualExtent = pictureBounds({{0, 0, 1}, {longest - 1, 0, 0}, {0, 1, 0}, {longest - 1, 0, 1}}).size();
}

const Cells& PiecePainter::poseOf(int shape) const {
    Pose& pose = (*m_poses)[shape];
    std::call_once(pose.isChosen, [&] {
        double best = -std::numeric_limits<double>::infinity();
        for (const Orientation& orientation : m_index.shapes()[shape].orientations()) {
            if (const double clarity = clarityOf(orientation.cells); clarity > best) {
                best = clarity;
                pose.cells = orientation.cells;
            }
        }
    });
    return pose.cells;
}

PiecePainter::Hand PiecePainter::handOf(std::string_view piece) const {
    const int shape = m_index.shapeOf(m_index.pieceNumber(piece));
    const int twin = shape < 0 ? -1 : m_index.twinOf(shape);
    if (twin < 0 || twin == shape)
        return Hand::None;
    return shape < twin ? Hand::Right : Hand::Left;
}

void PiecePainter::paint(QPainter& painter, std::string_view piece, const QRectF& room) const {
    const int shape = m_index.shapeOf(m_index.pieceNumber(piece));
    const bool isFlipped = handOf(piece) == Hand::Left;
    const Cells& cells = shape < 0 ? m_index.piece(piece).cells : poseOf(isFlipped ? m_index.twinOf(shape) : shape);
    const QColor colour = tint(pieceColour(m_index, piece), m_theme == CardTheme::LowInk ? 0.42 : 1);
    std::vector<PictureCube> cubes;
    for (const Cell cell : cells)
        cubes.push_back({cell, colour});
    const QRectF bounds = pictureBounds(cells);
    const QSizeF extent = bounds.size().expandedTo(m_usualExtent);
    const double scale = std::min(room.width() / extent.width(), room.height() / extent.height());
    painter.save();
    painter.translate(room.center());
    painter.scale(isFlipped ? -scale : scale, scale);
    painter.translate(-bounds.center());
    paintCubes(painter, std::move(cubes));
    painter.restore();
}

} // namespace cubewright
