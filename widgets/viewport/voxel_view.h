#pragma once

#include "viewport/scene.h"

#include <QWidget>

class QStackedLayout;

namespace cubewright {

class LayerView;
class SceneWindow;

/// The view of cubes that pages use: in 3D, or in layers by choice or for want of OpenGL.
/// With the focus, the arrow keys turn it, plus and minus zoom, and Home brings the first view back.
class VoxelView : public QWidget {
    Q_OBJECT

public:
    explicit VoxelView(QWidget* parent = nullptr);

    const Scene& scene() const { return m_scene; }
    void setScene(Scene scene);
    /// Switches between the two views. Without OpenGL it is on, and disabled.
    QAction* layersAction() const { return m_layersAction; }
    QAction* resetAction() const { return m_resetAction; }

    QSize minimumSizeHint() const override { return {240, 160}; }

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isIn3d() const;
    void showChosenView();
    void setTexts();

    Scene m_scene;
    QStackedLayout* m_views;
    LayerView* m_layers;
    SceneWindow* m_window = nullptr; ///< made when it is first seen, as Qt 3D is slow to start
    QAction* m_layersAction;
    QAction* m_resetAction;
};

} // namespace cubewright
