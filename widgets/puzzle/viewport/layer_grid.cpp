#include "puzzle/viewport/layer_grid.h"

#include "base/controls/look.h"
#include "base/paper/lettering.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace cubewright {
namespace {

constexpr int smallestSide = 8;
constexpr int largestSide = 56;
constexpr int leastSpan = 7;

/// The squares after `from` on the way to `to`, each sharing an edge with the last, so a quick drag leaves no gaps.
Cells pathBetween(Cell from, Cell to) {
    const Cell way = to - from;
    const int columns = std::abs(way.x);
    const int rows = std::abs(way.z);
    Cells path;
    for (int column = 0, row = 0; column < columns || row < rows;) {
        ++((2 * column + 1) * rows < (2 * row + 1) * columns ? column : row);
        path.push_back({from.x + (way.x < 0 ? -column : column), to.y, from.z + (way.z < 0 ? -row : row)});
    }
    return path;
}

} // namespace

LayerGrid::LayerGrid(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LayerGrid::setSculpture(const Sculpture& sculpture) {
    const bool changed = sculpture.cubes != m_sculpture.cubes;
    m_sculpture = sculpture;
    if (changed && m_isPointedAt)
        m_hasChangedUnderPointer = true;
    else if (changed)
        keepCubesInSight();
    update();
}

void LayerGrid::setLayer(int y) {
    m_cursor.y = y;
    showCursor(m_showsCursor);
}

void LayerGrid::frame() {
    fitCubes();
    const Cells cells = m_sculpture.cubes.cells();
    m_cursor = cells.empty() ? Cell() : *std::ranges::min_element(cells, {}, &Cell::y);
    // Cubes that are too far apart for the paper have nothing in their middle.
    if (!rect().contains(squareOf(m_cursor)) && side() == smallestSide)
        m_middle = QPointF(m_cursor.x, m_cursor.z);
    showCursor(m_showsCursor);
}

QRect LayerGrid::squareOf(Cell cell) const {
    const int side = this->side();
    const QPoint origin = (QPointF(width(), height()) / 2 - m_middle * side).toPoint();
    return {origin + QPoint(cell.x, cell.z) * side, QSize(side, side)};
}

void LayerGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const Cells cells = m_sculpture.cubes.cells();
    for (const Cell cube : cells) {
        if (cube.y == layer() - 1)
            painter.fillRect(squareOf(cube), mixed(palette().color(QPalette::Base), m_sculpture.colourAt(cube), 0.2));
    }
    painter.setPen(ruleColour(palette()));
    const QRect first = squareOf(cellAt({}));
    for (int x = first.left(); x < width(); x += first.width())
        painter.drawLine(x, 0, x, height());
    for (int y = first.top(); y < height(); y += first.height())
        painter.drawLine(0, y, width(), y);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));

    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell cube : cells) {
        if (cube.y == layer())
            paintCube(painter, cube);
    }
    if (m_showsCursor) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(palette().highlight(), 3));
        painter.drawRoundedRect(QRectF(squareOf(m_cursor)).translated(0.5, 0.5), 3, 3);
    }
}

void LayerGrid::paintCube(QPainter& painter, Cell cube) const {
    const QRectF square = QRectF(squareOf(cube)).adjusted(1.5, 1.5, -0.5, -0.5);
    const QColor colour = m_sculpture.colourAt(cube);
    const QColor edge = mixed(colour, palette().color(QPalette::Text), 0.35);
    const bool isOptional = m_sculpture.fillAt(cube) == Fill::Optional;
    painter.setPen(QPen(edge, 1, isOptional ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(isOptional ? QBrush(edge, Qt::BDiagPattern) : QBrush(colour));
    painter.drawRoundedRect(square, square.width() / 12, square.width() / 12);
    if (m_sculpture.isMarked(cube)) {
        // Colour alone would not tell everyone.
        const double inset = square.width() / 3;
        const QRectF cross = square.adjusted(inset, inset, -inset, -inset);
        painter.setPen(QPen(inkOn(colour), 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    }
}

void LayerGrid::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_isPointedAt = true;
    if (m_stroke || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    m_cursor = cellAt(m_pointer);
    const bool erases = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier);
    m_stroke = erases ? Fill::Empty : m_brush;
    // A drag may start on a cube, so only the release tells whether that cube is to go.
    m_clickErases = m_sculpture.fillAt(m_cursor) == m_stroke;
    showCursor(true);
    emit painted({m_cursor}, *m_stroke);
}

void LayerGrid::mouseMoveEvent(QMouseEvent* event) {
    // A dialog that opens during a drag takes the release away.
    if (m_stroke && event->buttons() == Qt::NoButton) {
        m_stroke.reset();
        emit strokeEnded();
    }
    m_isPointedAt = true;
    if (event->buttons().testFlag(Qt::MiddleButton))
        m_middle -= (event->position() - m_pointer) / side();
    m_pointer = event->position();
    // A drag past the rim must not paint where nobody sees it.
    const Cell cell =
        cellAt({std::clamp(m_pointer.x(), 0.0, width() - 1.0), std::clamp(m_pointer.y(), 0.0, height() - 1.0)});
    const Cell last = std::exchange(m_cursor, cell);
    showCursor(true);
    if (m_stroke && cell != last) {
        m_clickErases = false;
        emit painted(pathBetween(last, cell), *m_stroke);
    }
}

void LayerGrid::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_stroke || event->buttons() != Qt::NoButton)
        return;
    m_stroke.reset();
    if (m_clickErases)
        emit painted({m_cursor}, Fill::Empty);
    emit strokeEnded();
}

void LayerGrid::wheelEvent(QWheelEvent* event) {
    const QPointF fromMiddle = event->position() - QPointF(width(), height()) / 2;
    const QPointF fixed = m_middle + fromMiddle / side();
    const double wanted = side() * std::pow(1.15, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
    m_span = QSizeF(size()) / std::clamp<double>(wanted + 0.5, smallestSide, largestSide);
    m_middle = fixed - fromMiddle / side();
    update();
}

void LayerGrid::leaveEvent(QEvent* /*event*/) {
    m_isPointedAt = false;
    if (std::exchange(m_hasChangedUnderPointer, false))
        keepCubesInSight();
    showCursor(false);
}

void LayerGrid::keyPressEvent(QKeyEvent* event) {
    const auto paintOnce = [this](Fill fill) {
        showCursor(true);
        emit painted({m_cursor}, fill);
        emit strokeEnded();
    };
    switch (event->key()) {
    case Qt::Key_Left:
        return moveCursor({-1, 0, 0});
    case Qt::Key_Right:
        return moveCursor({1, 0, 0});
    case Qt::Key_Up:
        return moveCursor({0, 0, -1});
    case Qt::Key_Down:
        return moveCursor({0, 0, 1});
    case Qt::Key_Space:
        return paintOnce(m_sculpture.fillAt(m_cursor) == m_brush ? Fill::Empty : m_brush);
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return paintOnce(Fill::Empty);
    case Qt::Key_Home:
        fitCubes();
        return update();
    default:
        QWidget::keyPressEvent(event);
    }
}

void LayerGrid::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        moveCursor({});
}

void LayerGrid::focusOutEvent(QFocusEvent* /*event*/) {
    showCursor(false);
}

int LayerGrid::side() const {
    return std::clamp(qFloor(std::min(width() / m_span.width(), height() / m_span.height())), smallestSide,
                      largestSide);
}

Cell LayerGrid::cellAt(QPointF pixel) const {
    const QPointF squares = (pixel - squareOf({}).topLeft()) / side();
    return {qFloor(squares.x()), layer(), qFloor(squares.y())};
}

void LayerGrid::fitCubes() {
    const Cells cells = m_sculpture.cubes.cells();
    const Bounds bounds = cells.empty() ? Bounds{{}, {}} : boundsOf(cells);
    const Cell size = bounds.size();
    m_middle = QPointF(bounds.low.x + size.x / 2.0, bounds.low.z + size.z / 2.0);
    m_span = QSizeF(std::max(size.x + 4, leastSpan), std::max(size.z + 4, leastSpan));
}

void LayerGrid::keepCubesInSight() {
    const Cells cells = m_sculpture.cubes.cells();
    const Bounds bounds = boundsOf(cells);
    const QRect needed = (squareOf(bounds.low) | squareOf(bounds.high)) + QMargins(1, 1, 1, 1) * (side() / 2);
    const bool couldFit = bounds.size().x * smallestSide < width() && bounds.size().z * smallestSide < height();
    if (!cells.empty() && couldFit && !rect().contains(needed))
        fitCubes();
}

void LayerGrid::moveCursor(Cell step) {
    m_cursor = m_cursor + step;
    if (!rect().contains(squareOf(m_cursor)))
        m_middle += QPointF(step.x, step.z);
    if (!rect().contains(squareOf(m_cursor).center()))
        m_middle = QPointF(m_cursor.x + 0.5, m_cursor.z + 0.5);
    showCursor(true);
}

void LayerGrid::showCursor(bool shown) {
    m_showsCursor = shown;
    update();
    emit pointed(shown ? std::optional(m_cursor) : std::nullopt);
}

} // namespace cubewright
