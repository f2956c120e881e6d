#pragma once

#include "twisty/view/cube_scene.h"

#include <Qt3DExtras/Qt3DWindow>

namespace Qt3DRender {
class QMaterial;
class QPaintedTextureImage;
class QParameter;
} // namespace Qt3DRender

namespace cubewright {

struct Mesh;

/// Draws the cube with Qt 3D, and only when something has changed. The whole cube is one mesh: the shaders turn its
/// layers and draw its stickers, so a frame of a turn changes a single matrix.
class CubeWindow : public Qt3DExtras::Qt3DWindow {
public:
    CubeWindow();

    void setScene(const CubeScene& scene);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Qt3DRender::QMaterial* materialWith(const char* fragmentShader);
    Qt3DCore::QEntity* add(const Mesh& mesh, Qt3DRender::QMaterial* material);
    void placeCamera();

    CubeScene m_scene;
    Qt3DCore::QEntity* m_root;
    Qt3DRender::QParameter* m_twist;
    Qt3DRender::QParameter* m_twistAxis;
    Qt3DRender::QParameter* m_twistLayers;
    Qt3DRender::QParameter* m_stickers;
    Qt3DRender::QMaterial* m_plain;
    Qt3DRender::QPaintedTextureImage* m_letters;
    Qt3DCore::QEntity* m_shadow = nullptr;
    Qt3DCore::QEntity* m_arrow = nullptr;
};

} // namespace cubewright
