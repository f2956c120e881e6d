#pragma once

#include <QQuaternion>
#include <QScrollArea>

class QHBoxLayout;

namespace cubewright {

class BoardControl;
class TrayTile;

/// A task's pieces in a row. One is taken by a click, or dragged out. The keys are the board's.
class PieceTray : public QScrollArea {
    Q_OBJECT

public:
    explicit PieceTray(BoardControl& control, QWidget* parent = nullptr);

    /// The pieces are seen as the board is.
    void setCamera(const QQuaternion& attitude);
    const QQuaternion& camera() const { return m_camera; }
    QWidget* tile(int piece) const;

signals:
    /// Both give a point of the screen.
    void dragged(QPointF place);
    void dropped(QPointF place);

private:
    void showPieces();

    BoardControl& m_control;
    QQuaternion m_camera;
    QHBoxLayout* m_row;
    std::vector<TrayTile*> m_tiles;
};

} // namespace cubewright
