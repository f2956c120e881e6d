#pragma once

#include "puzzle/viewport/picking.h"
#include "puzzle/viewport/sculpture.h"

#include <QWidget>

namespace cubewright {

class VoxelView;

/// The whole of a sculpture: in 3D, where a click asks for a change and a ghost foretells it, or without OpenGL as a
/// picture.
class SculptView : public QWidget {
    Q_OBJECT

public:
    explicit SculptView(QWidget* parent = nullptr);

    /// The camera stands back for cubes that leave its frame, but not while the pointer is on the view.
    void setSculpture(const Sculpture& sculpture);
    /// What the left button paints.
    void setBrush(Fill fill);
    void setTopLayer(std::optional<int> y);
    /// Shows a cell that is pointed at somewhere else.
    void setPreview(std::optional<Cell> cell);
    /// Puts the floor under the cubes, and the cubes in the middle.
    void frame();
    /// The lowest layer.
    int floor() const { return workArea().low.y; }
    QList<QAction*> viewActions() const;

    QSize minimumSizeHint() const override { return {160, 120}; }

signals:
    void painted(cubewright::Cell cell, cubewright::Fill fill);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Change {
        Cell cell;
        Fill fill = Fill::Empty;

        bool operator==(const Change&) const = default;
    };

    Sculpture belowCut() const;
    Bounds workArea() const;
    std::optional<Change> changeAlong(const Ray& ray, Fill brush) const;
    std::optional<Change> foretold() const;
    void point(const std::optional<Ray>& ray, Qt::KeyboardModifiers modifiers);
    void click(const Ray& ray, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void showScene();

    VoxelView* m_view = nullptr; ///< null without OpenGL
    Sculpture m_sculpture;
    Fill m_brush = Fill::Required;
    std::optional<int> m_topLayer;
    Bounds m_framed;
    std::optional<Ray> m_pointer;
    bool m_pointerErases = false;
    std::optional<Cell> m_preview;
    std::optional<Change> m_shownChange;
};

} // namespace cubewright
