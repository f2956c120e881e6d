#pragma once

#include "deck/document/snapshot.h"
#include "publish/print/piece_painter.h"

#include <QWidget>

namespace cubewright {

/// All pieces of a deck at a glance, with their names and their stock.
class PieceGallery : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setSnapshot(Snapshot snapshot);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {200, 100}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTile(QPainter& painter, const Piece& piece, const QRectF& tile) const;

    Snapshot m_snapshot;
    std::optional<PiecePainter> m_pieces;
};

} // namespace cubewright
