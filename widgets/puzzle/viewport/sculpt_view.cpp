#include "puzzle/viewport/sculpt_view.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/stage/opengl.h"
#include "puzzle/viewport/voxel_view.h"

#include <QAction>
#include <QPainter>
#include <QVBoxLayout>

namespace cubewright {
namespace {

Bounds joined(const Bounds& a, const Bounds& b) {
    return boundsOf({a.low, a.high, b.low, b.high});
}

/// With a square of floor all round.
Bounds withRim(const Bounds& bounds) {
    constexpr Cell rim{1, 0, 1};
    return {bounds.low - rim, bounds.high + rim};
}

/// Even a single cube gets room for a small piece.
Bounds roomFor(const Cells& cells) {
    Bounds room = withRim(cells.empty() ? Bounds{{}, {}} : boundsOf(cells));
    const Cell size = room.size();
    const Cell more{size.x < 4 ? 1 : 0, 0, size.z < 4 ? 1 : 0};
    return {room.low - more, room.high + more + Cell{0, 1, 0}};
}

} // namespace

SculptView::SculptView(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    if (hasOpenGl()) {
        m_view = new VoxelView;
        m_view->setObjectName("sculptView");
        m_view->setMinimumSize(minimumSizeHint());
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_view);
        connect(m_view, &VoxelView::pointed, this, &SculptView::point);
        connect(m_view, &VoxelView::clicked, this, &SculptView::click);
        // A standard view shows all that has been built since.
        for (QAction* action : viewActions())
            connect(action, &QAction::triggered, this, [this] { m_view->frame(m_framed = workArea()); });
        keepTranslated(this, [this] { m_view->setAccessibleName(tr("Cubes in 3D")); });
    }
    frame();
}

void SculptView::setSculpture(const Sculpture& sculpture) {
    const bool changed = sculpture.cubes != m_sculpture.cubes;
    m_sculpture = sculpture;
    const Cells cells = sculpture.cubes.cells();
    if (changed && m_view != nullptr && !m_pointer && !cells.empty() &&
        joined(m_framed, boundsOf(cells)).size() != m_framed.size()) {
        m_framed = roomFor(cells);
        m_view->frame(m_framed);
    }
    showScene();
}

void SculptView::setBrush(Fill fill) {
    m_brush = fill;
    showScene();
}

void SculptView::setTopLayer(std::optional<int> y) {
    if (std::exchange(m_topLayer, y) != y)
        showScene();
}

void SculptView::setPreview(std::optional<Cell> cell) {
    if (std::exchange(m_preview, cell) != cell)
        showScene();
}

void SculptView::frame() {
    m_framed = roomFor(m_sculpture.cubes.cells());
    if (m_view != nullptr)
        m_view->frame(m_framed);
    showScene();
}

QList<QAction*> SculptView::viewActions() const {
    return m_view != nullptr ? m_view->viewActions() : QList<QAction*>();
}

void SculptView::paintEvent(QPaintEvent* /*event*/) {
    if (m_view != nullptr)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), tableColour(palette()));
    constexpr int margin = 20;
    constexpr double largestEdge = 72;
    paintSculpture(painter, belowCut(), rect().adjusted(margin, margin, -margin, -margin), largestEdge);
}

Sculpture SculptView::belowCut() const {
    Sculpture shown = m_sculpture;
    for (Cells* cells : {&shown.cubes.required, &shown.cubes.optional})
        std::erase_if(*cells, [this](Cell cube) { return cube.y > m_topLayer.value_or(cube.y); });
    return shown;
}

Bounds SculptView::workArea() const {
    const Cells cells = m_sculpture.cubes.cells();
    return cells.empty() ? m_framed : joined(m_framed, withRim(boundsOf(cells)));
}

std::optional<SculptView::Change> SculptView::changeAlong(const Ray& ray, Fill brush) const {
    const std::optional<Hit> hit = firstHit(ray, belowCut().cubes.cells(), workArea());
    if (!hit || (brush == Fill::Empty && !hit->cube))
        return std::nullopt;
    if (brush == Fill::Required || !hit->cube)
        return Change{hit->before, brush};
    const bool takesBack = brush == Fill::Optional && m_sculpture.fillAt(*hit->cube) == Fill::Optional;
    return Change{*hit->cube, takesBack ? Fill::Required : brush};
}

std::optional<SculptView::Change> SculptView::foretold() const {
    if (m_pointer)
        return changeAlong(*m_pointer, m_pointerErases ? Fill::Empty : m_brush);
    if (m_preview && (m_sculpture.fillAt(*m_preview) == Fill::Empty) != (m_brush == Fill::Empty))
        return Change{*m_preview, m_brush};
    return std::nullopt;
}

void SculptView::point(const std::optional<Ray>& ray, Qt::KeyboardModifiers modifiers) {
    m_pointer = ray;
    m_pointerErases = modifiers.testFlag(Qt::ShiftModifier);
    if (foretold() != m_shownChange)
        showScene();
}

void SculptView::click(const Ray& ray, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (button != Qt::LeftButton && button != Qt::RightButton)
        return;
    const bool erases = button == Qt::RightButton || modifiers.testFlag(Qt::ShiftModifier);
    if (const std::optional<Change> change = changeAlong(ray, erases ? Fill::Empty : m_brush))
        emit painted(change->cell, change->fill);
}

void SculptView::showScene() {
    if (m_view == nullptr)
        return update();
    m_shownChange = foretold();
    const QColor colour = m_sculpture.plainColour();
    Body plain{.colour = colour};
    Body marked{.colour = Sculpture::markColour()};
    Body optional{.colour = mixed(colour, Qt::white, 0.35), .ghost = true};
    Body ghost{.colour = colour, .ghost = true};
    if (m_shownChange) {
        ghost.cells = {m_shownChange->cell};
        if (m_shownChange->fill == Fill::Empty)
            ghost.colour = Sculpture::markColour();
    }
    // The cut is made here and not by the scene, so that a ghost can stand on it.
    for (const Cell cube : belowCut().cubes.cells()) {
        if (m_shownChange && cube == m_shownChange->cell)
            continue;
        const bool isOptional = m_sculpture.fillAt(cube) == Fill::Optional;
        (m_sculpture.isMarked(cube) ? marked : isOptional ? optional : plain).cells.push_back(cube);
    }
    m_view->setScene({.bodies = {plain, marked, optional, ghost}, .workArea = workArea()});
}

} // namespace cubewright
