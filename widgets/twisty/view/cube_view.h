#pragma once

#include "twisty/view/cube_scene.h"
#include "twisty/view/layer_drag.h"
#include "twisty/view/turn_queue.h"

#include <QWidget>

class QMouseEvent;

namespace cubewright {

class CubeWindow;

/// The cube in 3D, by Qt 3D or else by QPainter. A drag on it asks for a turn; a drag beside it, or Shift with an
/// arrow key, looks around it. It keeps no true state: its owner answers `turnWanted` by pushing onto `queue`.
class CubeView : public QWidget {
    Q_OBJECT

public:
    explicit CubeView(QWidget* parent = nullptr);

    TurnQueue& queue() { return m_queue; }
    /// What is drawn now.
    CubeScene scene() const;
    /// The 3D window, which gets the mouse. Null until it is first seen, and without OpenGL.
    QWindow* cubeWindow() const;

    void setScheme(const ColourScheme& scheme);
    void setFocusOn(const PieceSet& pieces);
    void setArrow(std::optional<twisty::Turn> turn);
    /// Shows this in place of the queue's cube. Its layers cannot be dragged.
    void setPainting(const std::optional<twisty::Painting>& painting);
    /// Glides there.
    void lookFrom(Viewpoint viewpoint);

    QSize minimumSizeHint() const override { return {200, 180}; }

signals:
    void turnWanted(cubewright::twisty::Turn turn);
    /// The pointer has taken hold of a layer.
    void grabbed();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    CubeCamera camera() const;
    bool takePointer(const QEvent& event);
    void press(const QMouseEvent& event);
    void drag(QPointF pixel);
    void release();
    void dress();
    void redraw();

    TurnQueue m_queue;
    CubeWindow* m_window = nullptr; ///< made when it is first seen, as Qt 3D is slow to start
    ColourScheme m_scheme;
    PieceSet m_focus;
    std::optional<twisty::Turn> m_arrow;
    std::optional<twisty::Painting> m_painting;
    Stickers m_stickers;
    Viewpoint m_viewpoint = cubeHomeView;
    QVariantAnimation m_glide;
    std::optional<LayerDrag> m_drag;
    std::optional<QPointF> m_lookingFrom; ///< the last pixel of a drag that looks around
};

} // namespace cubewright
