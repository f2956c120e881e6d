#pragma once

#include <QRect>
#include <QString>

// For languages that read from right to left. Layouts mirror themselves, and so does the alignment of painted text.

namespace cubewright {

/// Where a part that is laid out from left to right belongs in the application's direction.
QRectF mirrored(const QRectF& part, const QRectF& whole);
QRect mirrored(const QRect& part, const QRect& whole);
/// For moves that stand in a sentence or a table, where the last ' would jump to the other end.
QString leftToRight(const QString& moves);

} // namespace cubewright
