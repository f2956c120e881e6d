#include "publish/print/cube_picture.h"

#include "base/paper/lettering.h"

#include <QVector3D>

#include <algorithm>

namespace cubewright {
namespace {

// 32 degrees round from the front, and 27 degrees up.
constexpr double sinRound = 0.530;
constexpr double cosRound = 0.848;
constexpr double sinUp = 0.454;
constexpr double cosUp = 0.891;

/// A face that shows: its outward step, which is also its first corner, and its two edges.
struct Face {
    Cell outward;
    Cell across;
    Cell along;
};

constexpr std::array<Face, 3> faces{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}}, {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}}};

QPolygonF cornersOf(Cell cube, const Face& face) {
    const Cell first = cube + face.outward;
    return QList{project(first), project(first + face.across), project(first + face.across + face.along),
                 project(first + face.along)};
}

/// Three clearly different greys even on a black and white printer.
QColor shaded(const QColor& colour, const Face& face) {
    if (face.outward.y != 0)
        return tint(colour, 0.58);
    return face.outward.x != 0 ? colour.darker(138) : tint(colour, 0.95);
}

QVector3D vectorOf(Cell cell) {
    return QVector3D(cell.x, cell.y, cell.z);
}

bool isHidden(QVector3D point, const Cells& sortedCells, Cell highest) {
    const QVector3D step = QVector3D(sinRound * cosUp, sinUp, cosRound * cosUp) / 4;
    for (point += step / 8;; point += step) {
        const Cell cell{qFloor(point.x()), qFloor(point.y()), qFloor(point.z())};
        if (cell.x > highest.x || cell.y > highest.y || cell.z > highest.z)
            return false;
        if (indexOf(sortedCells, cell) >= 0)
            return true;
    }
}

} // namespace

QPointF project(Cell corner) {
    return {corner.x * cosRound - corner.z * sinRound,
            (corner.x * sinRound + corner.z * cosRound) * sinUp - corner.y * cosUp};
}

QRectF pictureBounds(const Cells& cells) {
    QRectF bounds;
    for (const Cell cell : cells) {
        for (const Face& face : faces)
            bounds |= cornersOf(cell, face).boundingRect();
    }
    return bounds;
}

std::vector<double> visibleShares(const Cells& sortedCells) {
    constexpr std::array samples{0.25F, 0.75F};
    constexpr double share = 1.0 / (faces.size() * samples.size() * samples.size());
    const Cell highest = boundsOf(sortedCells).high;
    std::vector<double> shares;
    for (const Cell cell : sortedCells) {
        double& visible = shares.emplace_back();
        for (const Face& face : faces) {
            for (const float across : samples) {
                for (const float along : samples) {
                    const QVector3D point =
                        vectorOf(cell + face.outward) + across * vectorOf(face.across) + along * vectorOf(face.along);
                    visible += isHidden(point, sortedCells, highest) ? 0 : share;
                }
            }
        }
    }
    return shares;
}

void paintCubes(QPainter& painter, std::vector<PictureCube> cubes) {
    // On black, neither the shading nor the edges would show.
    constexpr int darkest = 105;
    for (PictureCube& cube : cubes)
        cube.colour.setHsv(cube.colour.hsvHue(), cube.colour.hsvSaturation(), std::max(cube.colour.value(), darkest));
    Cells all;
    Cells solid;
    for (const PictureCube& cube : cubes) {
        all.push_back(cube.cell);
        if (!cube.isFaint)
            solid.push_back(cube.cell);
    }
    std::ranges::sort(all);
    std::ranges::sort(solid);
    const auto paintFaces = [&](const PictureCube& cube, const Cells& neighbours, const auto& colourOf) {
        for (const Face& face : faces) {
            if (indexOf(neighbours, cube.cell + face.outward) < 0) {
                painter.setBrush(colourOf(face));
                painter.drawPolygon(cornersOf(cube.cell, face));
            }
        }
    };
    const auto paintFaint = [&](const PictureCube& cube, int alpha) {
        painter.setPen(QPen(QColor(0x7d, 0x85, 0x95, alpha), 0.035, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        paintFaces(cube, all, [&](const Face& face) {
            QColor colour = tint(shaded(QColor(0xa9b0bd), face), 0.55);
            colour.setAlpha(alpha);
            return colour;
        });
    };

    // Far to near. In this projection a cube can only hide those with a smaller sum.
    std::ranges::stable_sort(cubes, {},
                             [](const PictureCube& cube) { return cube.cell.x + cube.cell.y + cube.cell.z; });
    for (const PictureCube& cube : cubes) {
        if (cube.isFaint)
            paintFaint(cube, 255);
    }
    painter.setPen(QPen(QColor(darkInk), 0.13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const PictureCube& cube : cubes) {
        if (!cube.isFaint)
            paintFaces(cube, solid, [](const Face&) { return Qt::NoBrush; });
    }
    for (const PictureCube& cube : cubes) {
        if (cube.isFaint) {
            const auto standsBehind = [&](Cell other) {
                return other.x <= cube.cell.x && other.y <= cube.cell.y && other.z <= cube.cell.z;
            };
            if (std::ranges::any_of(solid, standsBehind))
                paintFaint(cube, 165);
            continue;
        }
        painter.setPen(QPen(cube.colour.darker(260), 0.04, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        paintFaces(cube, solid, [&](const Face& face) { return shaded(cube.colour, face); });
    }
}

} // namespace cubewright
