#include "base/controls/direction.h"

#include <QGuiApplication>

namespace cubewright {

QRectF mirrored(const QRectF& part, const QRectF& whole) {
    const double way = whole.left() + whole.right() - part.left() - part.right();
    return QGuiApplication::isRightToLeft() ? part.translated(way, 0) : part;
}

QRect mirrored(const QRect& part, const QRect& whole) {
    return mirrored(QRectF(part), QRectF(whole)).toRect();
}

QString leftToRight(const QString& moves) {
    constexpr QChar leftToRightMark(0x200e);
    return QGuiApplication::isRightToLeft() ? leftToRightMark + moves + leftToRightMark : moves;
}

} // namespace cubewright
