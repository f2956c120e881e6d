#pragma once

#include "deck/model/deck.h"

#include <QImage>

class QPainter;

namespace cubewright {

/// The bytes of a picture file of any kind, as a PNG that is scaled down to the deck's limits. Nothing if they are no
/// picture, or one too large to be read.
std::optional<Logo> logoFrom(const QByteArray& file);
/// Null for no logo.
QImage pictureOf(const Logo& logo);
/// As large as it fits, in the middle of the room.
void paintLogo(QPainter& painter, const QRectF& room, const QImage& logo);

} // namespace cubewright
