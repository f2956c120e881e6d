#include "viewport/scene_window.h"

#include "viewport/mesh.h"

#include <QMouseEvent>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QTransform>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DExtras/QPerVertexColorMaterial>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QDirectionalLight>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QRenderSettings>

#include <algorithm>

namespace cubewright {
namespace {

using Qt3DCore::QAttribute;

// The material takes a vertex's colour for the ambient light too, which muddies all but the purest colours.
// Dimming the colours and brightening the lamps by as much leaves the lamps' light alone.
constexpr float dimming = 50;

/// Lamps go round with the camera, so that every side can be seen lit.
struct Lamp {
    QVector3D place; ///< to the camera's right, above it and behind it
    float intensity = 0;
};

// A top face gets about its true colour, and the two sides that show differ from it and from each other.
constexpr std::array<Lamp, 3> lamps{
    {{{-0.1F, 0.95F, 0.3F}, 1.06F}, {{-0.65F, -0.65F, 0.4F}, 0.96F}, {{0.93F, -0.25F, 0.25F}, 0.72F}}};

template <typename Element>
Qt3DCore::QBuffer* bufferOf(const std::vector<Element>& elements, Qt3DCore::QNode* parent) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData(QByteArray(reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(Element)));
    return buffer;
}

Qt3DRender::QGeometryRenderer* rendererOf(const Mesh& mesh) {
    auto* renderer = new Qt3DRender::QGeometryRenderer;
    auto* geometry = new Qt3DCore::QGeometry(renderer);
    Qt3DCore::QBuffer* vertices = bufferOf(mesh.vertices, geometry);
    const auto addField = [&](const QString& name, uint offset) {
        geometry->addAttribute(
            new QAttribute(vertices, name, QAttribute::Float, 3, mesh.vertices.size(), offset, sizeof(Mesh::Vertex)));
    };
    addField(QAttribute::defaultPositionAttributeName(), offsetof(Mesh::Vertex, position));
    addField(QAttribute::defaultNormalAttributeName(), offsetof(Mesh::Vertex, normal));
    addField(QAttribute::defaultColorAttributeName(), offsetof(Mesh::Vertex, colour));
    auto* indices = new QAttribute(bufferOf(mesh.indices, geometry), QAttribute::UnsignedInt, 1, mesh.indices.size());
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
    renderer->setGeometry(geometry);
    return renderer;
}

} // namespace

SceneWindow::SceneWindow()
    : Qt3DWindow(nullptr, Qt3DRender::API::OpenGL), m_root(new Qt3DCore::QEntity),
      m_material(new Qt3DExtras::QPerVertexColorMaterial(m_root)) {
    // A window with the focus would swallow Tab and the shortcuts, so the widget around it takes the keys.
    setFlag(Qt::WindowDoesNotAcceptFocus);
    renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    defaultFrameGraph()->setFrustumCullingEnabled(false);
    for (const Lamp& lamp : lamps) {
        m_lights.push_back(new Qt3DRender::QDirectionalLight);
        m_lights.back()->setIntensity(lamp.intensity * dimming);
        (new Qt3DCore::QEntity(m_root))->addComponent(m_lights.back());
    }
    setRootEntity(m_root);

    m_descent.setStartValue(1.5F);
    m_descent.setEndValue(0.0F);
    m_descent.setDuration(260);
    m_descent.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_descent, &QVariantAnimation::valueChanged, this, [this](const QVariant& height) {
        if (m_descending)
            m_descending->setTranslation({0, height.toFloat(), 0});
    });
}

void SceneWindow::setScene(const Scene& scene) {
    const bool sameRoom = scene.room == m_scene.room;
    if (!sameRoom) {
        delete m_floor;
        m_floor = scene.room.empty() ? nullptr : addEntity(floorMesh(scene.room));
        m_orbit.frame(boundsOf(scene.room));
        placeCamera();
    }
    const std::size_t kept = std::ranges::mismatch(scene.bodies, m_scene.bodies).in1 - scene.bodies.begin();
    const bool gainsOne = sameRoom && kept == m_bodies.size() && kept + 1 == scene.bodies.size();
    for (; m_bodies.size() > kept; m_bodies.pop_back())
        delete m_bodies.back();
    while (m_bodies.size() < scene.bodies.size())
        m_bodies.push_back(addEntity(bodyMesh(scene.bodies[m_bodies.size()])));
    if (gainsOne)
        lowerIntoPlace(m_bodies.back());
    m_scene = scene;
}

void SceneWindow::setBackground(const QColor& colour) {
    defaultFrameGraph()->setClearColor(colour);
}

void SceneWindow::turn(float yaw, float pitch) {
    m_orbit.turn(yaw, pitch);
    placeCamera();
}

void SceneWindow::zoom(float notches) {
    m_orbit.zoom(notches);
    placeCamera();
}

void SceneWindow::resetCamera() {
    m_orbit.reset();
    placeCamera();
}

void SceneWindow::resizeEvent(QResizeEvent* event) {
    Qt3DWindow::resizeEvent(event);
    placeCamera();
}

void SceneWindow::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    emit pressed();
}

void SceneWindow::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        return;
    constexpr double degreesPerPixel = 0.45;
    const QPointF moved = (event->position() - m_pointer) * degreesPerPixel;
    m_pointer = event->position();
    turn(static_cast<float>(-moved.x()), static_cast<float>(moved.y()));
}

void SceneWindow::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    resetCamera();
}

void SceneWindow::wheelEvent(QWheelEvent* event) {
    zoom(static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep});
}

Qt3DCore::QEntity* SceneWindow::addEntity(Mesh mesh) {
    for (Mesh::Vertex& vertex : mesh.vertices)
        vertex.colour /= dimming;
    auto* entity = new Qt3DCore::QEntity(m_root);
    entity->addComponent(rendererOf(mesh));
    entity->addComponent(m_material);
    return entity;
}

void SceneWindow::lowerIntoPlace(Qt3DCore::QEntity* body) {
    m_descent.setCurrentTime(m_descent.duration()); // Lands the body before it.
    m_descending = new Qt3DCore::QTransform;
    body->addComponent(m_descending);
    m_descent.start();
}

void SceneWindow::placeCamera() {
    const float aspect = static_cast<float>(std::max(width(), 1)) / static_cast<float>(std::max(height(), 1));
    const QVector3D eye = m_orbit.eye(aspect);
    const float distance = eye.distanceToPoint(m_orbit.centre());
    const QVector3D up(0, 1, 0);
    camera()->lens()->setPerspectiveProjection(Orbit::fieldOfView, aspect, distance / 10,
                                               distance + 2 * m_orbit.radius() + 2);
    camera()->setPosition(eye);
    camera()->setViewCenter(m_orbit.centre());
    camera()->setUpVector(up);

    const QQuaternion attitude = QQuaternion::fromDirection(eye - m_orbit.centre(), up);
    for (std::size_t i = 0; i < lamps.size(); ++i)
        m_lights[i]->setWorldDirection(-(attitude * lamps[i].place).normalized());
}

} // namespace cubewright
