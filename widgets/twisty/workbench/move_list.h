#pragma once

#include <QAbstractScrollArea>

#include <optional>
#include <vector>

namespace cubewright {

class CubeDocument;

/// The track's moves in rows, under the names of their stages. It paints only what shows, so any length is quick.
class MoveList : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit MoveList(const CubeDocument& document);

    /// Highlights that move, and scrolls to it. Those before it are made.
    void setCurrent(int index);
    int current() const { return m_current; }
    /// In the viewport.
    QRect moveRect(int index) const;

signals:
    void chosen(int index);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// A stage, or the whole of a track without stages.
    struct Block {
        int first = 0;
        int count = 0;
        QString heading;
        QString note; ///< the same moves in the other notation
        QRect headingRect;
        QRect movesRect;
        QRect noteRect;
    };

    void layOut();
    void paintMove(QPainter& painter, int index) const;
    std::optional<int> moveAt(QPoint pixel) const;
    QFont headingFont() const;

    const CubeDocument& m_document;
    std::vector<Block> m_blocks;
    QSize m_cell{1, 1};
    int m_columns = 1;
    int m_current = 0;
    std::optional<int> m_hovered;
};

} // namespace cubewright
