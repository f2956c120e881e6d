#include "deck/cards/piece_gallery.h"

#include "base/controls/look.h"
#include "deck/model/built_in_names.h"

namespace cubewright {
namespace {

constexpr int largestTile = 124;
constexpr int usualColumns = 8;

} // namespace

void PieceGallery::setSnapshot(Snapshot snapshot) {
    m_pieces.reset();
    m_snapshot = std::move(snapshot);
    if (m_snapshot)
        m_pieces.emplace(m_snapshot->index);
    updateGeometry();
    update();
}

QSize PieceGallery::sizeHint() const {
    const int count = m_snapshot ? static_cast<int>(m_snapshot->deck.pieces.size()) : 0;
    return QSize(usualColumns, std::min((count + usualColumns - 1) / usualColumns, 3)) * largestTile;
}

void PieceGallery::paintEvent(QPaintEvent* /*event*/) {
    if (!m_snapshot)
        return;
    const std::vector<Piece>& pieces = m_snapshot->deck.pieces;
    const int count = static_cast<int>(pieces.size());
    int columns = 1;
    int side = 0;
    for (int rows = 1; rows <= count; ++rows) {
        const int needed = (count + rows - 1) / rows;
        if (const int fits = std::min({width() / needed, height() / rows, largestTile}); fits > side)
            std::tie(columns, side) = std::pair(needed, fits);
    }

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < count; ++i) {
        const QRect tile((width() - columns * side) / 2 + i % columns * side, i / columns * side, side, side);
        paintTile(painter, pieces[i], tile.adjusted(4, 4, -4, -4));
    }
}

void PieceGallery::paintTile(QPainter& painter, const Piece& piece, const QRectF& tile) const {
    painter.setPen(ruleColour(palette()));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(tile.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    QRectF room = tile.adjusted(8, 8, -8, -6);
    if (room.height() > 4 * fontMetrics().height()) {
        const QString stock = tr("×%L1").arg(piece.stock);
        const int nameWidth = static_cast<int>(room.width()) - fontMetrics().horizontalAdvance(stock) - 4;
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(room, Qt::AlignBottom | Qt::TextSingleLine,
                         fontMetrics().elidedText(shownName(piece), Qt::ElideRight, nameWidth));
        painter.setPen(mutedColour(palette()));
        painter.drawText(room, Qt::AlignBottom | Qt::AlignRight, stock);
        room.setBottom(room.bottom() - fontMetrics().height() - 2);
    }

    constexpr double pixelsPerMm = 4;
    painter.save();
    painter.translate(room.topLeft());
    painter.scale(pixelsPerMm, pixelsPerMm);
    m_pieces->paint(painter, piece.id, {{}, room.size() / pixelsPerMm});
    painter.restore();
}

} // namespace cubewright
