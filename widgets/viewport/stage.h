#pragma once

#include <Qt3DCore/QEntity>

class QColor;
class QQuaternion;

namespace Qt3DRender {
class QCamera;
class QClearBuffers;
class QDirectionalLight;
class QFrameGraphNode;
class QLayer;
class QMaterial;
} // namespace Qt3DRender

namespace cubewright {

struct Mesh;

/// The root of a Qt 3D scene: its lamps, its one material, and the order of drawing.
class Stage : public Qt3DCore::QEntity {
public:
    Stage();

    /// Draws what is solid first, and then the ghosts over it. Call it once, before `setBackground`.
    Qt3DRender::QFrameGraphNode* makeFrameGraph(Qt3DRender::QCamera* camera);
    void setBackground(const QColor& colour);
    /// It shows until the entity is deleted.
    Qt3DCore::QEntity* add(Mesh mesh, bool isGhost = false);
    void turnLamps(const QQuaternion& attitude);

private:
    Qt3DRender::QMaterial* m_material;
    Qt3DRender::QLayer* m_solids;
    Qt3DRender::QLayer* m_ghosts;
    Qt3DRender::QClearBuffers* m_clearing = nullptr;
    std::vector<Qt3DRender::QDirectionalLight*> m_lights;
};

} // namespace cubewright
