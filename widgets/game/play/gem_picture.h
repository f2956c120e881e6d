#pragma once

#include "game/rules/prizes.h"

class QIcon;
class QPainter;
class QRectF;

namespace cubewright {

/// Each gem has a cut of its own, as well as a colour.
void paintGem(QPainter& painter, Gem gem, const QRectF& square);
QIcon gemIcon(Gem gem);

} // namespace cubewright
