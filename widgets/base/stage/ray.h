#pragma once

#include <QVector3D>

namespace cubewright {

struct Ray {
    QVector3D origin;
    QVector3D direction;
};

} // namespace cubewright
