#pragma once

#include <Qt3DCore/QEntity>

#include <array>

class QColor;

namespace Qt3DRender {
class QCamera;
class QClearBuffers;
class QFrameGraphNode;
class QGeometryRenderer;
class QLayer;
class QMaterial;
} // namespace Qt3DRender

namespace cubewright {

struct Mesh;

/// In the order of drawing. A ghost is translucent, and an overlay also shows through what stands before it.
enum class Coat : std::uint8_t { Solid, Ghost, Overlay };

Qt3DRender::QGeometryRenderer* rendererOf(const Mesh& mesh);
/// The shaders are named as among the resources.
Qt3DRender::QMaterial* materialOf(const char* vertexShader, const char* fragmentShader, Qt3DCore::QNode* parent);

/// Takes an entity, which may be null, out of the picture. Never delete one at once: Qt 3D finishes making it only in
/// the event loop, and does not notice that it has gone.
void discard(Qt3DCore::QEntity* entity);

/// The root of a Qt 3D scene: its one material, and the order of drawing.
class Stage : public Qt3DCore::QEntity {
public:
    Stage();

    /// Call it once, before `setBackground`.
    Qt3DRender::QFrameGraphNode* makeFrameGraph(Qt3DRender::QCamera* camera);
    void setBackground(const QColor& colour);
    /// It shows until the entity is discarded, and moves with `group` if there is one.
    Qt3DCore::QEntity* add(const Mesh& mesh, Coat coat = Coat::Solid, Qt3DCore::QEntity* group = nullptr);

private:
    Qt3DRender::QMaterial* m_material;
    std::array<Qt3DRender::QLayer*, 3> m_layers{}; ///< for each coat
    Qt3DRender::QClearBuffers* m_clearing = nullptr;
};

} // namespace cubewright
