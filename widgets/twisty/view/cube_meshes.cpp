#include "twisty/view/cube_meshes.h"

#include "base/controls/look.h"
#include "twisty/view/cube_scene.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cubewright {
namespace {

QVector4D paintOf(const QColor& colour) {
    return {colour.redF(), colour.greenF(), colour.blueF(), 1};
}

/// Seen from outside, columns go right and rows go down.
template <typename VertexAt>
void addGrid(Mesh& mesh, int rows, int columns, const VertexAt& vertexAt) {
    const auto width = static_cast<quint32>(columns);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const auto last = static_cast<quint32>(mesh.vertices.size());
            mesh.vertices.push_back(vertexAt(row, column));
            if (row > 0 && column > 0)
                mesh.indices.insert(mesh.indices.end(),
                                    {last - width - 1, last - 1, last, last - width - 1, last, last - width});
        }
    }
}

void addSide(Mesh& mesh, const QVector3D& cubie, twisty::Face face) {
    constexpr float half = 0.496F;
    constexpr float flat = 0.436F;
    constexpr std::array steps{-half, -0.462F, -flat, flat, 0.462F, half};
    const QVector3D normal = vectorOf(twisty::normalOf(face));
    const std::array<QVector3D, 2> axes = rightAndDown(face);
    const QVector3D right = axes[0];
    const QVector3D down = axes[1];
    const float x = QVector3D::dotProduct(cubie, right);
    const float y = QVector3D::dotProduct(cubie, down);
    const bool isOutside = QVector3D::dotProduct(cubie, normal) > 0;
    const float facelet = isOutside ? static_cast<float>(centreOf(face)) + 3 * y + x : -1;
    addGrid(mesh, steps.size(), steps.size(), [&](int row, int column) {
        const QVector3D onBox = normal * half + right * steps[column] + down * steps[row];
        const QVector3D core =
            normal * flat + right * std::clamp(steps[column], -flat, flat) + down * std::clamp(steps[row], -flat, flat);
        const QVector3D outward = (onBox - core).normalized();
        return Mesh::Vertex{
            cubie + core + outward * (half - flat), outward, {x + steps[column], y + steps[row], facelet, 0}};
    });
}

} // namespace

Mesh cubiesMesh() {
    Mesh mesh;
    // The sides with stickers come first, so that most of the others are hidden before they are shaded.
    for (const bool outside : {true, false}) {
        for (int index = 0; index < 27; ++index) {
            const QVector3D cubie = vectorOf({index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1});
            for (const twisty::Face face : twisty::allFaces) {
                if ((QVector3D::dotProduct(cubie, vectorOf(twisty::normalOf(face))) > 0) == outside)
                    addSide(mesh, cubie, face);
            }
        }
    }
    return mesh;
}

Mesh shadowMesh(const QColor& ground) {
    constexpr int rings = 16;
    constexpr int spokes = 40;
    Mesh mesh;
    addGrid(mesh, spokes + 1, rings + 1, [&](int spoke, int ring) {
        const float share = static_cast<float>(ring) / rings;
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(spoke) / spokes;
        const float radius = share * shadowRadius;
        return Mesh::Vertex{{radius * std::cos(angle), groundLevel, radius * std::sin(angle)},
                            {0, 1, 0},
                            paintOf(mixed(ground, Qt::black, shadeAt(share)))};
    });
    return mesh;
}

Mesh ribbonMesh(const std::vector<Ribbon>& ribbons) {
    Mesh mesh;
    for (const Ribbon& ribbon : ribbons) {
        addGrid(mesh, 2, static_cast<int>(ribbon.ribs.size()), [&](int side, int index) {
            const Ribbon::Rib& rib = ribbon.ribs[index];
            return Mesh::Vertex{side == 0 ? rib.left : rib.right, rib.normal, paintOf(ribbon.colour)};
        });
    }
    return mesh;
}

} // namespace cubewright
