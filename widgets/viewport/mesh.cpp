#include "viewport/mesh.h"

#include "geometry/footprint.h"

#include <QRectF>

#include <algorithm>

namespace cubewright {
namespace {

constexpr float gap = 0.018F;   ///< a body stays this far inside its cubes
constexpr float radius = 0.07F; ///< of its edges
constexpr float seam = 0.028F;  ///< from the line between two of its cubes to their full colour

constexpr float ghostOpacity = 0.45F;

QVector4D channelsOf(const QColor& colour) {
    return {colour.redF(), colour.greenF(), colour.blueF(), 1};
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

void addFace(Mesh& mesh, Cell cube, const Profiles& profiles, int axis, bool upper, const Body& body) {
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
            colour.setW(body.ghost ? ghostOpacity + 1 - shade : 1);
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

QRectF grown(const QRectF& area, double by) {
    return area.adjusted(-by, -by, by, by);
}

} // namespace

Mesh bodyMesh(const Body& body) {
    Mesh mesh;
    for (const Cell cube : body.cells) {
        const auto joined = [&](int face) { return indexOf(body.cells, cube + faceSteps[face]) >= 0; };
        const Profiles profiles{{{joined(1), joined(0)}, {joined(3), joined(2)}, {joined(5), joined(4)}}};
        // Inner faces too: in a hollow corner a little of them shows beside the neighbour's rounded edge.
        for (int axis = 0; axis < 3; ++axis) {
            for (const bool upper : {false, true}) {
                const Cell neighbour = cube + faceSteps[2 * axis + (upper ? 0 : 1)];
                if (!body.ghost || indexOf(body.cells, neighbour) < 0)
                    addFace(mesh, cube, profiles, axis, upper, body);
            }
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
