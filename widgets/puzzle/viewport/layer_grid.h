#pragma once

#include "puzzle/viewport/sculpture.h"

#include <QWidget>

namespace cubewright {

/// One layer of a sculpture from above, on squared paper without edges. It only asks for changes.
/// The wheel zooms, the middle button moves the paper, and the arrow keys move a cursor that Space clicks.
class LayerGrid : public QWidget {
    Q_OBJECT

public:
    explicit LayerGrid(QWidget* parent = nullptr);

    /// Makes room for cubes that reach the rim, but not under the pointer.
    void setSculpture(const Sculpture& sculpture);
    int layer() const { return m_cursor.y; }
    void setLayer(int y);
    /// What the left button and Space paint.
    void setBrush(Fill fill) { m_brush = fill; }
    /// Puts the cubes in the middle.
    void frame();
    QRect squareOf(Cell cell) const;

    QSize minimumSizeHint() const override { return {140, 110}; }

signals:
    void painted(const cubewright::Cells& cells, cubewright::Fill fill);
    void strokeEnded();
    /// The cell under the pointer, or under the cursor when keys are in use.
    void pointed(std::optional<cubewright::Cell> cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int side() const;
    Cell cellAt(QPointF pixel) const;
    void fitCubes();
    void keepCubesInSight();
    void moveCursor(Cell step);
    void showCursor(bool shown);
    void paintCube(QPainter& painter, Cell cube) const;

    Sculpture m_sculpture;
    Fill m_brush = Fill::Required;
    QPointF m_middle;    ///< x and z
    QSizeF m_span{7, 7}; ///< the squares to find room for
    Cell m_cursor;
    bool m_showsCursor = false;
    bool m_isPointedAt = false;
    bool m_hasChangedUnderPointer = false;
    std::optional<Fill> m_stroke; ///< while a button is down
    bool m_clickErases = false;
    QPointF m_pointer;
};

} // namespace cubewright
