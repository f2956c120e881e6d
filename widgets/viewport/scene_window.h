#pragma once

#include "viewport/orbit.h"
#include "viewport/scene.h"

#include <QPointer>
#include <QVariantAnimation>
#include <Qt3DExtras/Qt3DWindow>

namespace Qt3DCore {
class QTransform;
}
namespace Qt3DRender {
class QDirectionalLight;
class QMaterial;
} // namespace Qt3DRender

namespace cubewright {

struct Mesh;

/// Draws a scene with Qt 3D, and only when something has changed. Dragging turns it and the wheel zooms.
class SceneWindow : public Qt3DExtras::Qt3DWindow {
    Q_OBJECT

public:
    SceneWindow();

    /// If the scene is the last one with one more body, that body is lowered into its place.
    void setScene(const Scene& scene);
    void setBackground(const QColor& colour);
    void turn(float yaw, float pitch);
    void zoom(float notches);
    void resetCamera();

signals:
    void pressed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Qt3DCore::QEntity* addEntity(Mesh mesh);
    void lowerIntoPlace(Qt3DCore::QEntity* body);
    void placeCamera();

    Qt3DCore::QEntity* m_root;
    Qt3DRender::QMaterial* m_material;
    std::vector<Qt3DRender::QDirectionalLight*> m_lights;
    Qt3DCore::QEntity* m_floor = nullptr;
    std::vector<Qt3DCore::QEntity*> m_bodies; ///< for each body of the scene
    Scene m_scene;
    Orbit m_orbit;
    QPointF m_pointer;
    QVariantAnimation m_descent;
    QPointer<Qt3DCore::QTransform> m_descending;
};

} // namespace cubewright
