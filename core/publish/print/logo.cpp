#include "publish/print/logo.h"

#include "deck/model/deck_limits.h"

#include <QBuffer>
#include <QImageReader>
#include <QPaintEngine>
#include <QPainter>

#include <mutex>

namespace cubewright {

std::optional<Logo> logoFrom(const QByteArray& file) {
    QBuffer source;
    source.setData(file);
    QImageReader reader(&source);
    reader.setAutoTransform(true);
    // A drawing has no resolution of its own.
    if (reader.format() == "svg")
        reader.setScaledSize(reader.size().scaled(limits::logoPixels, limits::logoPixels, Qt::KeepAspectRatio));
    QImage whole = reader.read();
    if (whole.isNull())
        return std::nullopt;
    // Drawn afresh, it leaves behind what the file said of its author, camera or place.
    QImage bare(whole.size(), QImage::Format_ARGB32_Premultiplied);
    bare.fill(Qt::transparent);
    whole.setDevicePixelRatio(1);
    QPainter(&bare).drawImage(0, 0, whole);

    for (int side = std::min(std::max(bare.width(), bare.height()), limits::logoPixels);; side = side * 4 / 5) {
        const QSize size = bare.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
        QBuffer png;
        bare.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).save(&png, "png");
        if (png.size() <= limits::logoKibibytes << 10)
            return Logo(png.data().toStdString());
    }
}

QImage pictureOf(const Logo& logo) {
    // The studio makes a painter for every repaint, and decoding takes longer than a whole card.
    static std::mutex guard;
    static Logo last;
    static QImage picture;
    const std::scoped_lock lock(guard);
    if (logo != last) {
        picture = QImage::fromData(QByteArrayView(logo.png()), "png");
        last = logo;
    }
    return picture;
}

void paintLogo(QPainter& painter, const QRectF& room, const QImage& logo) {
    QRectF place({}, QSizeF(logo.size()).scaled(room.size(), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    // The painter's own scaling skips pixels when it shrinks much.
    const int pixels = qCeil(place.width() * std::sqrt(std::abs(painter.deviceTransform().determinant())));
    const bool shrinks = painter.paintEngine()->type() == QPaintEngine::Raster && pixels < logo.width();
    painter.drawImage(place, shrinks ? logo.scaledToWidth(pixels, Qt::SmoothTransformation) : logo);
}

} // namespace cubewright
