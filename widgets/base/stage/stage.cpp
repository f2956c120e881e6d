#include "base/stage/stage.h"

#include "base/stage/mesh.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DExtras/QPerVertexColorMaterial>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QDirectionalLight>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QViewport>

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

/// Blends with what is there, and hides nothing that is drawn later.
Qt3DRender::QRenderStateSet* translucency(Qt3DCore::QNode* parent, Qt3DRender::QDepthTest::DepthFunction test) {
    using Arguments = Qt3DRender::QBlendEquationArguments;
    auto* blend = new Arguments;
    blend->setSourceRgb(Arguments::SourceAlpha);
    blend->setDestinationRgb(Arguments::OneMinusSourceAlpha);
    blend->setSourceAlpha(Arguments::Zero);
    blend->setDestinationAlpha(Arguments::One);
    auto* depth = new Qt3DRender::QDepthTest;
    depth->setDepthFunction(test);
    auto* states = new Qt3DRender::QRenderStateSet(parent);
    states->addRenderState(blend);
    states->addRenderState(new Qt3DRender::QBlendEquation);
    states->addRenderState(depth);
    states->addRenderState(new Qt3DRender::QCullFace);
    states->addRenderState(new Qt3DRender::QNoDepthMask);
    return states;
}

} // namespace

Qt3DRender::QGeometryRenderer* rendererOf(const Mesh& mesh) {
    auto* renderer = new Qt3DRender::QGeometryRenderer;
    auto* geometry = new Qt3DCore::QGeometry(renderer);
    Qt3DCore::QBuffer* vertices = bufferOf(mesh.vertices, geometry);
    const auto addField = [&](const QString& name, uint size, uint offset) {
        geometry->addAttribute(new QAttribute(vertices, name, QAttribute::Float, size, mesh.vertices.size(), offset,
                                              sizeof(Mesh::Vertex)));
    };
    addField(QAttribute::defaultPositionAttributeName(), 3, offsetof(Mesh::Vertex, position));
    addField(QAttribute::defaultNormalAttributeName(), 3, offsetof(Mesh::Vertex, normal));
    addField(QAttribute::defaultColorAttributeName(), 4, offsetof(Mesh::Vertex, colour));
    auto* indices = new QAttribute(bufferOf(mesh.indices, geometry), QAttribute::UnsignedInt, 1, mesh.indices.size());
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
    renderer->setGeometry(geometry);
    return renderer;
}

void discard(Qt3DCore::QEntity* entity) {
    if (entity == nullptr)
        return;
    entity->setEnabled(false);
    entity->deleteLater();
}

Stage::Stage() : m_material(new Qt3DExtras::QPerVertexColorMaterial(this)) {
    for (Qt3DRender::QLayer*& layer : m_layers)
        layer = new Qt3DRender::QLayer(this);
    for (const Lamp& lamp : lamps) {
        m_lights.push_back(new Qt3DRender::QDirectionalLight);
        m_lights.back()->setIntensity(lamp.intensity * dimming);
        auto* holder = new Qt3DCore::QEntity(this);
        holder->addComponent(m_lights.back());
        for (Qt3DRender::QLayer* layer : m_layers)
            holder->addComponent(layer);
    }
}

Qt3DRender::QFrameGraphNode* Stage::makeFrameGraph(Qt3DRender::QCamera* camera) {
    auto* surface = new Qt3DRender::QRenderSurfaceSelector;
    auto* view = new Qt3DRender::QCameraSelector(new Qt3DRender::QViewport(surface));
    view->setCamera(camera);
    m_clearing = new Qt3DRender::QClearBuffers(view);
    m_clearing->setBuffers(Qt3DRender::QClearBuffers::ColorDepthBuffer);
    (new Qt3DRender::QLayerFilter(m_clearing))->addLayer(m_layers[0]);
    (new Qt3DRender::QLayerFilter(translucency(view, Qt3DRender::QDepthTest::Less)))->addLayer(m_layers[1]);
    (new Qt3DRender::QLayerFilter(translucency(view, Qt3DRender::QDepthTest::Always)))->addLayer(m_layers[2]);
    return surface;
}

void Stage::setBackground(const QColor& colour) {
    m_clearing->setClearColor(colour);
}

Qt3DCore::QEntity* Stage::add(Mesh mesh, Coat coat, Qt3DCore::QEntity* group) {
    for (Mesh::Vertex& vertex : mesh.vertices)
        vertex.colour /= QVector4D(dimming, dimming, dimming, 1);
    auto* entity = new Qt3DCore::QEntity(group != nullptr ? group : this);
    entity->addComponent(rendererOf(mesh));
    entity->addComponent(m_material);
    entity->addComponent(m_layers[static_cast<std::size_t>(coat)]);
    return entity;
}

void Stage::turnLamps(const QQuaternion& attitude) {
    for (std::size_t i = 0; i < lamps.size(); ++i)
        m_lights[i]->setWorldDirection(-(attitude * lamps[i].place).normalized());
}

} // namespace cubewright
