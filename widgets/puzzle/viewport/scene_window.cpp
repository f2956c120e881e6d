#include "puzzle/viewport/scene_window.h"

#include "base/controls/look.h"
#include "base/stage/stage.h"
#include "puzzle/viewport/mesh.h"
#include "puzzle/viewport/scene_tool.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPalette>
#include <QStyleHints>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QRenderSettings>

#include <algorithm>

namespace cubewright {
namespace {

/// At full explosion, bodies lie further apart by this share.
constexpr float widestSpread = 1.1F;

QVector3D middleOf(const Cells& cells) {
    QVector3D sum;
    for (const Cell cube : cells)
        sum += cornerOf(cube);
    return sum / static_cast<float>(cells.size());
}

bool isSame(const std::optional<Bounds>& a, const std::optional<Bounds>& b) {
    return a && b ? a->low == b->low && a->high == b->high : !a && !b;
}

void frameWithFloor(Orbit& orbit, const Bounds& room) {
    const QVector3D margin(floorMargin, 0, floorMargin);
    orbit.frame(cornerOf(room.low) - margin, cornerOf(room.low + room.size()) + margin);
}

} // namespace

SceneWindow::SceneWindow() : Qt3DWindow(nullptr, Qt3DRender::API::OpenGL), m_stage(new Stage), m_held(*m_stage) {
    // A window with the focus would swallow Tab and the shortcuts, so the widget around it takes the keys.
    setFlag(Qt::WindowDoesNotAcceptFocus);
    renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    setActiveFrameGraph(m_stage->makeFrameGraph(camera()));
    setRootEntity(m_stage);

    m_descent.setStartValue(1.5F);
    m_descent.setEndValue(0.0F);
    m_descent.setDuration(260);
    m_descent.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_descent, &QVariantAnimation::valueChanged, this, &SceneWindow::placeBodies);
    m_twirl.setStartValue(0.0F);
    m_twirl.setEndValue(360.0F);
    m_twirl.setDuration(1600);
    m_twirl.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_twirl, &QVariantAnimation::valueChanged, this, [this](const QVariant& degrees) {
        turn(degrees.toFloat() - std::exchange(m_twirled, degrees.toFloat()), 0);
    });
}

void SceneWindow::setScene(const Scene& scene) {
    const Scene last = std::exchange(m_scene, scene);
    const bool sameRoom = scene.room == last.room;
    if (!sameRoom || scene.optional != last.optional || !isSame(scene.workArea, last.workArea))
        makeFloor();
    if (!sameRoom)
        frameWithFloor(m_orbit, boundsOf(scene.room));
    if (scene.isPlayed != last.isPlayed)
        lookFromHome();
    m_orbit.setGrowth((scene.isPlayed ? 1.13F : 1) + 0.75F * widestSpread * scene.explosion);
    placeCamera();
    m_held.show(scene.held);
    if (scene.beacon != last.beacon)
        makeBeacon();

    if (scene.bodies != last.bodies)
        m_descent.stop();
    makeBodies();
    if (sameRoom && !scene.workArea && scene.bodies.size() == last.bodies.size() + 1 &&
        std::equal(last.bodies.begin(), last.bodies.end(), scene.bodies.begin()))
        m_descent.start();
    placeBodies();
}

void SceneWindow::setColours(const QPalette& palette) {
    m_stage->setBackground(tableColour(palette));
    m_paper = mixed(tableColour(palette), Qt::white, tableColour(palette).lightness() > 128 ? 0.8 : 0.08);
    m_lines = mixed(m_paper, palette.color(QPalette::Text), 0.25);
    makeFloor();
}

void SceneWindow::frame(const Bounds& cubes) {
    frameWithFloor(m_orbit, cubes);
    placeCamera();
}

void SceneWindow::lookFrom(Viewpoint viewpoint) {
    m_twirl.stop();
    m_orbit.lookFrom(viewpoint);
    placeCamera();
    emit turned();
}

void SceneWindow::lookFromHome() {
    lookFrom(m_scene.isPlayed ? playView : homeView);
}

void SceneWindow::twirl() {
    m_twirl.stop();
    m_twirled = 0;
    m_twirl.start();
}

void SceneWindow::turn(float yaw, float pitch) {
    m_orbit.turn(yaw, pitch);
    placeCamera();
    emit turned();
}

void SceneWindow::pan(QPointF pixels) {
    m_orbit.pan(pixels);
    placeCamera();
}

void SceneWindow::zoom(float notches) {
    m_orbit.zoom(notches);
    placeCamera();
}

QPoint SceneWindow::pixelOf(const QVector3D& point) const {
    const QVector3D seen = point.project(camera()->viewMatrix(), camera()->projectionMatrix(), QRect({}, size()));
    return {qRound(seen.x()), height() - qRound(seen.y())};
}

bool SceneWindow::event(QEvent* event) {
    if (event->type() == QEvent::Leave)
        emit pointed(std::nullopt, {});
    return Qt3DWindow::event(event);
}

void SceneWindow::resizeEvent(QResizeEvent* event) {
    Qt3DWindow::resizeEvent(event);
    placeCamera();
}

void SceneWindow::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_drag = Drag::None;
    emit pressed();
}

void SceneWindow::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        emit pointed(m_orbit.rayThrough(event->position()), event->modifiers());
        return;
    }
    const QPointF moved = event->position() - m_pointer;
    if (m_drag == Drag::None) {
        // A hand shakes a little during a click.
        if (moved.manhattanLength() < QGuiApplication::styleHints()->startDragDistance())
            return;
        const bool isForTool =
            m_tool != nullptr && event->buttons() == Qt::LeftButton && m_tool->takesDrag(m_orbit.rayThrough(m_pointer));
        m_drag = isForTool ? Drag::Tool : Drag::Camera;
        if (!isForTool)
            emit pointed(std::nullopt, {});
    }
    m_pointer = event->position();
    if (m_drag == Drag::Tool) {
        emit pointed(m_orbit.rayThrough(m_pointer), event->modifiers());
        return;
    }
    const bool turns = event->buttons() == Qt::LeftButton || (m_scene.isPlayed && event->buttons() == Qt::RightButton);
    constexpr double degreesPerPixel = 0.45;
    if (!turns || event->modifiers().testFlag(Qt::ShiftModifier))
        pan(moved);
    else
        turn(static_cast<float>(-moved.x() * degreesPerPixel), static_cast<float>(moved.y() * degreesPerPixel));
}

void SceneWindow::mouseReleaseEvent(QMouseEvent* event) {
    if (m_drag == Drag::Camera)
        return;
    // Where the button went down, as that is where the ghost showed.
    const Ray ray = m_orbit.rayThrough(m_pointer);
    emit pointed(ray, event->modifiers());
    emit clicked(ray, event->button(), event->modifiers());
}

void SceneWindow::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // For an editor or a player these are two quick clicks.
    if (!m_scene.workArea && !m_scene.isPlayed)
        lookFromHome();
}

void SceneWindow::wheelEvent(QWheelEvent* event) {
    if (m_tool != nullptr && m_tool->takesWheel(*event))
        return;
    zoom(static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep});
    emit pointed(m_orbit.rayThrough(event->position()), event->modifiers());
}

void SceneWindow::makeFloor() {
    discard(std::exchange(m_floor, nullptr));
    if (m_scene.workArea)
        m_floor = m_stage->add(paperMesh(*m_scene.workArea, m_paper, m_lines));
    else if (!m_scene.room.empty())
        m_floor = m_stage->add(floorMesh(m_scene.room));
    if (m_floor == nullptr || !m_scene.isPlayed)
        return;
    Cells required;
    std::ranges::set_difference(m_scene.room, m_scene.optional, std::back_inserter(required));
    if (!required.empty())
        m_stage->add(outlineMesh(required, QColor(0x7c, 0x8a, 0xa3, 170), 0.011F), Coat::Ghost, m_floor);
    if (!m_scene.optional.empty())
        m_stage->add(outlineMesh(m_scene.optional, QColor(0x7c, 0x8a, 0xa3, 70), 0.008F), Coat::Ghost, m_floor);
}

void SceneWindow::makeBeacon() {
    discard(std::exchange(m_beacon, nullptr));
    if (!m_scene.beacon.empty())
        m_beacon = m_stage->add(outlineMesh(m_scene.beacon, beaconColour, 0.035F), Coat::Overlay);
}

/// Only a body that has changed gets a new mesh.
void SceneWindow::makeBodies() {
    for (; m_bodies.size() > m_scene.bodies.size(); m_bodies.pop_back())
        discard(m_bodies.back().entity);
    m_bodies.resize(m_scene.bodies.size());
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        Body body = m_scene.bodies[i];
        std::erase_if(body.cells, [this](Cell cube) { return cube.y > m_scene.topLayer.value_or(cube.y); });
        ShownBody& shown = m_bodies[i];
        if (body == shown.body)
            continue;
        discard(shown.entity);
        shown = {.body = std::move(body)};
        if (!shown.body.cells.empty()) {
            shown.entity = m_stage->add(bodyMesh(shown.body), shown.body.ghost ? Coat::Ghost : Coat::Solid);
            shown.transform = new Qt3DCore::QTransform;
            shown.entity->addComponent(shown.transform);
        }
    }
}

/// Bodies fly away from the middle of the floor, so that none sinks through it.
void SceneWindow::placeBodies() {
    const Bounds room = boundsOf(m_scene.room);
    QVector3D source = cornerOf(room.low + room.high) / 2;
    source.setY(static_cast<float>(room.low.y));
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        if (m_bodies[i].entity == nullptr)
            continue;
        QVector3D shift = (middleOf(m_scene.bodies[i].cells) - source) * widestSpread * m_scene.explosion;
        if (i + 1 == m_bodies.size() && m_descent.state() == QAbstractAnimation::Running)
            shift += QVector3D(0, m_descent.currentValue().toFloat() * (m_scene.isPlayed ? 0.2F : 1), 0);
        m_bodies[i].transform->setTranslation(shift);
    }
}

void SceneWindow::placeCamera() {
    m_orbit.setViewSize(size());
    const float distance = m_orbit.distance();
    // An editor's cubes may have outgrown what was framed, and a held piece may stick out of it.
    const float outgrowth = m_scene.workArea ? cornerOf(m_scene.workArea->size()).length() : m_scene.isPlayed ? 8 : 0;
    camera()->lens()->setPerspectiveProjection(Orbit::fieldOfView, m_orbit.aspect(), distance / 20,
                                               distance + 2 * m_orbit.radius() + outgrowth + 2);
    camera()->setPosition(m_orbit.eye());
    camera()->setViewCenter(m_orbit.centre());
    camera()->setUpVector(m_orbit.attitude() * QVector3D(0, 1, 0));
}

} // namespace cubewright
