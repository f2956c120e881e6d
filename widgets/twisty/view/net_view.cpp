#include "twisty/view/net_view.h"

#include "base/controls/translated.h"

#include <QPainter>

#include <algorithm>

namespace cubewright {
namespace {

/// In stickers.
constexpr double faceMargin = 0.08;
constexpr double facePitch = 3.32;

} // namespace

NetView::NetView(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    keepTranslated(this, [this] { setAccessibleName(tr("The cube, unfolded")); });
}

void NetView::setCube(const twisty::Painting& cube, const ColourScheme& scheme, const PieceSet& focus) {
    m_scheme = scheme;
    m_stickers = stickersOf(cube, scheme, focus);
    update();
}

QRectF NetView::stickerRect(int facelet) const {
    const QRectF face = faceRect(twisty::faceOfFacelet(facelet));
    const double side = face.width() / 3;
    return {face.topLeft() + QPointF(QPoint(facelet % 3, facelet % 9 / 3)) * side, QSizeF(side, side)};
}

std::optional<int> NetView::faceletAt(QPointF pixel) const {
    for (int facelet = 0; facelet < twisty::faceletCount; ++facelet) {
        if (stickerRect(facelet).contains(pixel))
            return facelet;
    }
    return std::nullopt;
}

void NetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const twisty::Face face : twisty::allFaces) {
        const QRectF place = faceRect(face);
        painter.setTransform({place.width() / 3, 0, 0, place.width() / 3, place.x(), place.y()});
        painter.setBrush(QColor(plasticColour));
        painter.drawRoundedRect(QRectF(0, 0, 3, 3).adjusted(-faceMargin, -faceMargin, faceMargin, faceMargin), 0.2,
                                0.2);
        for (int facelet = centreOf(face) - 4; facelet <= centreOf(face) + 4; ++facelet)
            paintSticker(painter, facelet, m_stickers[facelet], m_scheme);
    }
}

QRectF NetView::faceRect(twisty::Face face) const {
    constexpr std::array<QPointF, twisty::faceCount> places{{{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {3, 1}}};
    const double pitch = std::min(width() / 4.0, height() / 3.0);
    const QPointF middle = QRectF(rect()).center() + (places[indexOf(face)] - QPointF(1.5, 1)) * pitch;
    const double side = pitch * 3 / facePitch;
    return {middle.x() - side / 2, middle.y() - side / 2, side, side};
}

} // namespace cubewright
