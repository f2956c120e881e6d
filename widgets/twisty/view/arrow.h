#pragma once

#include "twisty/state/turn.h"

#include <QColor>
#include <QVector3D>

#include <vector>

namespace cubewright {

/// A strip of one colour that lies around a layer, just above the stickers.
struct Ribbon {
    struct Rib {
        QVector3D left;
        QVector3D right;
        QVector3D normal;
    };

    std::vector<Rib> ribs;
    QColor colour;
};

/// An arrow on each layer that turns, on the side that is seen from `eye`. A half turn has two heads. Later ribbons
/// lie over earlier ones.
std::vector<Ribbon> arrowFor(twisty::Turn turn, const QVector3D& eye);

} // namespace cubewright
