#pragma once

#include "twisty/view/net_view.h"

#include <vector>

namespace cubewright {

/// A net to paint on: the left button paints and the right one erases. The arrow keys move a cursor; Space paints
/// there, and Delete erases. It only asks for changes: its owner keeps the painting.
class NetEditor : public NetView {
    Q_OBJECT

public:
    explicit NetEditor(QWidget* parent = nullptr);

    /// Stickers that were filled in get a dot, and those of faulty pieces an outline.
    void setMarks(std::vector<int> forced, std::vector<int> faulty);
    int cursorFacelet() const { return m_cursor; }
    void setCursorFacelet(int facelet);
    /// One sticker on or back, in the order in which one reads a real cube: top, front, right, back, left, bottom.
    void stepCursor(int direction);

signals:
    void paintWanted(int facelet);
    void eraseWanted(int facelet);
    void cursorMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void touch(int facelet, Qt::MouseButtons buttons);
    void moveCursor(QPointF direction);

    std::vector<int> m_forced;
    std::vector<int> m_faulty;
    int m_cursor = 0;
};

} // namespace cubewright
