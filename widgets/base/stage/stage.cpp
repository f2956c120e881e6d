#include "base/stage/stage.h"

#include "base/stage/mesh.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QViewport>

namespace cubewright {
namespace {

using Qt3DCore::QAttribute;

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

Qt3DRender::QMaterial* materialOf(const char* vertexShader, const char* fragmentShader, Qt3DCore::QNode* parent) {
    const auto shader = [](const char* name) {
        return Qt3DRender::QShaderProgram::loadSource(QUrl(QStringLiteral("qrc:/shaders/") + QLatin1String(name)));
    };
    auto* program = new Qt3DRender::QShaderProgram;
    program->setVertexShaderCode(shader(vertexShader));
    program->setFragmentShaderCode(shader(fragmentShader));
    auto* pass = new Qt3DRender::QRenderPass;
    pass->setShaderProgram(program);
    auto* style = new Qt3DRender::QFilterKey;
    style->setName(QStringLiteral("renderingStyle"));
    style->setValue(QStringLiteral("forward"));
    auto* technique = new Qt3DRender::QTechnique;
    technique->graphicsApiFilter()->setApi(Qt3DRender::QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(Qt3DRender::QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(2);
    technique->addFilterKey(style);
    technique->addRenderPass(pass);
    auto* material = new Qt3DRender::QMaterial(parent);
    material->setEffect(new Qt3DRender::QEffect);
    material->effect()->addTechnique(technique);
    return material;
}

// Not Qt's material for vertex colours, which lights them otherwise in Qt 6.8 than in 6.4.
Stage::Stage() : m_material(materialOf("stage.vert", "stage.frag", this)) {
    for (Qt3DRender::QLayer*& layer : m_layers)
        layer = new Qt3DRender::QLayer(this);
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

Qt3DCore::QEntity* Stage::add(const Mesh& mesh, Coat coat, Qt3DCore::QEntity* group) {
    auto* entity = new Qt3DCore::QEntity(group != nullptr ? group : this);
    entity->addComponent(rendererOf(mesh));
    entity->addComponent(m_material);
    entity->addComponent(m_layers[static_cast<std::size_t>(coat)]);
    return entity;
}

} // namespace cubewright
