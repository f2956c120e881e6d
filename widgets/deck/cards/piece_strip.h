#pragma once

#include <QListWidget>

namespace cubewright {

class PiecePictures;

/// Pictures of pieces in rows. A click, Space or Return picks one.
class PieceStrip : public QListWidget {
    Q_OBJECT

public:
    struct Tile {
        std::string piece;
        QString caption;
        QString description; ///< plain text, for the tooltip and for screen readers
        int badge = 0;       ///< a number in its corner; 0 for none
        bool spare = false;
        bool enabled = true;
    };

    /// In a strip that `removes`, a tile shows a cross under the pointer, and Delete picks it too.
    PieceStrip(const PiecePictures& pictures, bool removes, QWidget* parent = nullptr);

    /// Keeps the current row and the scroll position.
    void setTiles(std::vector<Tile> tiles);
    void setEmptyText(const QString& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {2 * gridSize().height(), gridSize().height() + 2}; }

signals:
    void picked(const std::string& piece, bool spare);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    class Delegate;

    void fitTiles();
    void pick(const QModelIndex& index);

    const PiecePictures& m_pictures;
    bool m_removes;
    std::vector<Tile> m_tiles;
    QString m_emptyText;
};

} // namespace cubewright
