#pragma once

#include <QVector3D>
#include <QVector4D>

#include <vector>

namespace cubewright {

/// Triangles, anticlockwise from outside.
struct Mesh {
    struct Vertex {
        QVector3D position;
        QVector3D normal;
        QVector4D colour;
    };

    std::vector<Vertex> vertices;
    std::vector<quint32> indices;
};

} // namespace cubewright
