#include "viewport/layer_view.h"

#include "controls/look.h"
#include "print/palette.h"

#include <QLocale>
#include <QPainter>

#include <set>

namespace cubewright {
namespace {

constexpr double spacing = 16;
constexpr double largestSide = 56;

struct Grid {
    int columns = 1;
    int rows = 1;
    double side = 0; ///< of a square
};

/// The number of columns that makes the squares largest.
Grid gridFor(int layers, Cell size, QSizeF room, double captionHeight) {
    Grid best;
    for (int columns = layers; columns > 0; --columns) {
        const int rows = (layers + columns - 1) / columns;
        const double side = std::min({((room.width() - spacing) / columns - spacing) / size.x,
                                      ((room.height() - spacing) / rows - spacing - captionHeight) / size.z, //
                                      largestSide});
        if (side > best.side)
            best = {columns, rows, side};
    }
    return best;
}

/// The sides of a square beyond which the body does not go on.
void addOutline(QList<QLineF>& lines, const Cells& body, Cell cube, const QRectF& square) {
    const std::array<std::pair<Cell, QLineF>, 4> sides{{{{-1, 0, 0}, {square.topLeft(), square.bottomLeft()}},
                                                        {{1, 0, 0}, {square.topRight(), square.bottomRight()}},
                                                        {{0, 0, -1}, {square.topLeft(), square.topRight()}},
                                                        {{0, 0, 1}, {square.bottomLeft(), square.bottomRight()}}}};
    for (const auto& [step, line] : sides) {
        if (indexOf(body, cube + step) < 0)
            lines.append(line);
    }
}

} // namespace

void LayerView::setScene(const Scene& scene) {
    m_scene = scene;
    m_bounds = boundsOf(scene.room);
    std::set<int> heights;
    for (const Cell cube : scene.room) {
        if (cube.y <= scene.topLayer.value_or(cube.y))
            heights.insert(cube.y);
    }
    m_layers.assign(heights.begin(), heights.end());
    update();
}

void LayerView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), tableColour(palette()));
    painter.setRenderHint(QPainter::Antialiasing);
    const double captionHeight = fontMetrics().height() + 8;
    const Cell size = m_bounds.size();
    const Grid grid = gridFor(static_cast<int>(m_layers.size()), size, this->size(), captionHeight);
    if (grid.side <= 0)
        return;

    const QSizeF pitch(grid.side * size.x + spacing, grid.side * size.z + captionHeight + spacing);
    const QPointF first((width() + spacing - grid.columns * pitch.width()) / 2,
                        (height() + spacing - grid.rows * pitch.height()) / 2);
    for (int i = 0; i < std::ssize(m_layers); ++i) {
        const int row = i / grid.columns;
        const QPointF corner = first + QPointF(i % grid.columns * pitch.width(), row * pitch.height());
        painter.setFont(font());
        painter.setPen(mutedColour(palette()));
        painter.drawText(QRectF(corner, pitch), tr("Layer %L1").arg(m_layers[i] - m_bounds.low.y + 1));
        paintLayer(painter, m_layers[i], corner + QPointF(0, captionHeight), grid.side);
    }
}

void LayerView::paintLayer(QPainter& painter, int y, QPointF origin, double side) const {
    const auto squareOf = [&](Cell cube) {
        return QRectF(origin + side * QPointF(cube.x - m_bounds.low.x, cube.z - m_bounds.low.z), QSizeF(side, side));
    };
    painter.setPen(mixed(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.3));
    painter.setBrush(palette().base());
    for (const Cell cube : m_scene.room) {
        if (cube.y == y)
            painter.drawRect(squareOf(cube));
    }

    QFont numbers = scaledFont(font(), 1, QFont::DemiBold);
    numbers.setPixelSize(std::max(1, qRound(side * 0.36)));
    painter.setFont(numbers);
    QList<QLineF> outlines;
    for (const Body& body : m_scene.bodies) {
        painter.setBrush(body.ghost ? mixed(palette().color(QPalette::Base), body.colour, 0.4) : body.colour);
        for (const Cell cube : body.cells) {
            if (cube.y != y)
                continue;
            painter.setPen(body.colour.darker(118));
            painter.drawRect(squareOf(cube));
            if (!body.ghost)
                addOutline(outlines, body.cells, cube, squareOf(cube));
            if (body.number > 0) {
                painter.setPen(inkOn(body.colour));
                painter.drawText(squareOf(cube), Qt::AlignCenter, locale().toString(body.number));
            }
        }
    }
    painter.setPen(QPen(QColor(0x1f, 0x25, 0x30), std::max(1.0, side / 16), Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(outlines);
}

} // namespace cubewright
