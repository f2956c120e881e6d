#include "puzzle/viewport/mesh.h"

#include "puzzle/geometry/footprint.h"

#include <QRectF>

#include <algorithm>
#include <set>

namespace cubewright {
namespace {

constexpr float gap = 0.018F;   ///< a body stays this far inside its cubes
constexpr float radius = 0.07F; ///< of its edges
constexpr float seam = 0.028F;  ///< from the line between two of its cubes to their full colour

QVector4D channelsOf(const QColor& colour) {
    return {colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()};
}

/// A cube along one axis: where its faces are cut into strips, and the part of it that is not rounded.
struct Profile {
    struct Cut {
        float at = 0;
        float shade = 1;
    };

    Profile(bool joinedBelow, bool joinedAbove)
        : flatFrom(joinedBelow ? 0 : gap + radius), flatTo(joinedAbove ? 1 : 1 - gap - radius),
          cuts(cutsFromEnd(joinedBelow)) {
        const std::vector<Cut> upper = cutsFromEnd(joinedAbove);
        for (auto cut = upper.rbegin(); cut != upper.rend(); ++cut)
            cuts.push_back({1 - cut->at, cut->shade});
    }

    static std::vector<Cut> cutsFromEnd(bool joined) {
        if (joined)
            return {{0, 0.74F}, {seam, 1}};
        return {{gap, 0.5F}, {gap + radius / 2, 0.92F}, {gap + radius, 1}};
    }

    float flatFrom;
    float flatTo;
    std::vector<Cut> cuts;
};

using Profiles = std::array<Profile, 3>;

/// Joins the last `rows` times `columns` vertices into quads.
void addGrid(Mesh& mesh, quint32 rows, quint32 columns, bool reversed) {
    const quint32 first = mesh.vertices.size() - std::size_t{rows} * columns;
    const quint32 along = reversed ? 1 : columns;
    const quint32 across = reversed ? columns : 1;
    for (quint32 row = 0; row + 1 < rows; ++row) {
        for (quint32 column = 0; column + 1 < columns; ++column) {
            const quint32 corner = first + row * columns + column;
            const quint32 opposite = corner + along + across;
            mesh.indices.insert(mesh.indices.end(),
                                {corner, corner + along, opposite, corner, opposite, corner + across});
        }
    }
}

void addFace(Mesh& mesh, Cell cube, const Profiles& profiles, int axis, bool upper, const Body& body, float opacity) {
    const int rowAxis = (axis + 1) % 3;
    const int columnAxis = (axis + 2) % 3;
    QVector3D outward;
    outward[axis] = upper ? 1 : -1;
    QVector3D point;
    point[axis] = upper ? profiles[axis].cuts.back().at : profiles[axis].cuts.front().at;
    for (const Profile::Cut row : profiles[rowAxis].cuts) {
        for (const Profile::Cut column : profiles[columnAxis].cuts) {
            point[rowAxis] = row.at;
            point[columnAxis] = column.at;
            // The rounded surface lies one radius away from the flat core.
            QVector3D core;
            for (int i = 0; i < 3; ++i)
                core[i] = std::clamp(point[i], profiles[i].flatFrom, profiles[i].flatTo);
            const QVector3D away = (point - core).normalized();
            const float shade = std::min(row.shade, column.shade);
            QVector4D colour = channelsOf(body.colour) * shade;
            // A ghost's edges are firmer than its faces.
            colour.setW(std::min(opacity + 1 - shade, 1.0F));
            mesh.vertices.push_back({cornerOf(cube) + core + radius * away, away.isNull() ? outward : away, colour});
        }
    }
    addGrid(mesh, profiles[rowAxis].cuts.size(), profiles[columnAxis].cuts.size(), !upper);
}

void addTile(Mesh& mesh, const QRectF& area, float height, const QColor& colour) {
    for (const double x : {area.left(), area.right()}) {
        for (const double z : {area.top(), area.bottom()}) {
            const QVector3D position(static_cast<float>(x), height, static_cast<float>(z));
            mesh.vertices.push_back({position, {0, 1, 0}, channelsOf(colour)});
        }
    }
    addGrid(mesh, 2, 2, true);
}

/// It faces the way of `across` times `along`, which reach from its middle to its sides.
void addQuad(Mesh& mesh, QVector3D middle, QVector3D across, QVector3D along, const QColor& colour) {
    const QVector3D normal = QVector3D::normal(across, along);
    for (const QVector3D row : {middle - across, middle + across}) {
        for (const QVector3D corner : {row - along, row + along})
            mesh.vertices.push_back({corner, normal, channelsOf(colour)});
    }
    addGrid(mesh, 2, 2, false);
}

/// `face` counts as in `faceSteps`. Gives the outward step, and two whose cross product that is.
std::array<QVector3D, 3> axesOf(int face) {
    const auto unit = [face](int turns) { return cornerOf(faceSteps[(face / 2 + turns) % 3 * std::size_t{2}]); };
    return {cornerOf(faceSteps[face]), unit(face % 2 == 0 ? 1 : 2), unit(face % 2 == 0 ? 2 : 1)};
}

void addBox(Mesh& mesh, QVector3D middle, QVector3D halfSize, const QColor& colour) {
    for (int face = 0; face < 6; ++face) {
        const auto [outward, across, along] = axesOf(face);
        addQuad(mesh, middle + outward * halfSize, across * halfSize, along * halfSize, colour);
    }
}

QRectF grown(const QRectF& area, double by) {
    return area.adjusted(-by, -by, by, by);
}

} // namespace

Mesh bodyMesh(const Body& body, float ghostOpacity) {
    Mesh mesh;
    for (const Cell cube : body.cells) {
        const auto joined = [&](int face) { return indexOf(body.cells, cube + faceSteps[face]) >= 0; };
        const Profiles profiles{{{joined(1), joined(0)}, {joined(3), joined(2)}, {joined(5), joined(4)}}};
        // Inner faces too: in a hollow corner a little of them shows beside the neighbour's rounded edge.
        for (int axis = 0; axis < 3; ++axis) {
            for (const bool upper : {false, true}) {
                const Cell neighbour = cube + faceSteps[2 * axis + (upper ? 0 : 1)];
                if (!body.ghost || indexOf(body.cells, neighbour) < 0)
                    addFace(mesh, cube, profiles, axis, upper, body, body.ghost ? ghostOpacity : 1);
            }
        }
    }
    return mesh;
}

Mesh outlineMesh(const Cells& cells, const QColor& colour, float halfWidth) {
    Mesh mesh;
    const auto has = [&](Cell cube) { return indexOf(cells, cube) >= 0; };
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Cell u = faceSteps[(axis + 1) % 3 * 2];
        const Cell v = faceSteps[(axis + 2) % 3 * 2];
        std::set<Cell> starts;
        for (const Cell cube : cells)
            starts.insert({cube, cube + u, cube + v, cube + u + v});
        const QVector3D half = cornerOf(faceSteps[2 * axis]) / 2;
        for (const Cell start : starts) {
            const std::array around{has(start), has(start - u), has(start - u - v), has(start - v)};
            const bool isFlat = (around[0] == around[1] && around[2] == around[3]) ||
                                (around[0] == around[3] && around[1] == around[2]);
            if (!isFlat)
                addBox(mesh, cornerOf(start) + half, half + cornerOf(u + v) * halfWidth, colour);
        }
    }
    return mesh;
}

Mesh faultMesh(const Cells& cells) {
    Mesh mesh = bodyMesh({.cells = cells, .colour = HeldBody::faultColour, .ghost = true}, 0.7F);
    for (const Cell cube : cells) {
        for (int face = 0; face < 6; ++face) {
            if (indexOf(cells, cube + faceSteps[face]) >= 0)
                continue;
            const auto [outward, across, along] = axesOf(face);
            const QVector3D middle = cornerOf(cube) + (QVector3D(1, 1, 1) + outward) / 2;
            addQuad(mesh, middle, (across + along) * 0.16F, (along - across) * 0.025F, Qt::white);
            addQuad(mesh, middle, (across + along) * 0.025F, (along - across) * 0.16F, Qt::white);
        }
    }
    return mesh;
}

Mesh floorMesh(const Cells& room) {
    const Bounds bounds = boundsOf(room);
    const QRectF extent(bounds.low.x, bounds.low.z, bounds.size().x, bounds.size().z);
    // Each coat lies a little above the last, or they would flicker through each other.
    const auto coat = [&](int number) { return static_cast<float>(bounds.low.y - 0.01 * (3 - number)); };

    Mesh mesh;
    addTile(mesh, grown(extent, floorMargin + 0.025), coat(0), QColor(0xb4, 0xbb, 0xc6));
    addTile(mesh, grown(extent, floorMargin), coat(1), QColor(0xfb, 0xfa, 0xf6));
    for (const Cell square : shadowOf(room)) {
        const QRectF area(square.x, square.z, 1, 1);
        addTile(mesh, grown(area, 0.045), coat(2), QColor(0x47, 0x52, 0x66));
        addTile(mesh, grown(area, -0.015), coat(3), QColor(0xdd, 0xe2, 0xea));
    }
    return mesh;
}

Mesh paperMesh(const Bounds& area, const QColor& paper, const QColor& lines) {
    constexpr double halfLine = 0.014;
    const QRectF extent(area.low.x, area.low.z, area.size().x, area.size().z);
    const auto height = static_cast<float>(area.low.y);
    Mesh mesh;
    addTile(mesh, extent, height - 0.01F, paper);
    for (int x = area.low.x; x <= area.high.x + 1; ++x)
        addTile(mesh, grown(QRectF(x, extent.top(), 0, extent.height()), halfLine), height, lines);
    for (int z = area.low.z; z <= area.high.z + 1; ++z)
        addTile(mesh, grown(QRectF(extent.left(), z, extent.width(), 0), halfLine), height, lines);
    return mesh;
}

} // namespace cubewright
