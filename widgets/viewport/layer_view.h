#pragma once

#include "viewport/scene.h"

#include <QWidget>

namespace cubewright {

/// Draws a scene from above, layer by layer from the bottom. It needs no OpenGL.
class LayerView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setScene(const Scene& scene);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLayer(QPainter& painter, int y, QPointF origin, double side) const;

    Scene m_scene;
    Bounds m_bounds;
    std::vector<int> m_layers; ///< the heights that the room has
};

} // namespace cubewright
