#include "twisty/view/cube_painter.h"

#include "base/controls/look.h"
#include "twisty/view/arrow.h"
#include "twisty/view/cube_scene.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace cubewright {
namespace {

/// Lays the painter's coordinates on a plane in space. False if that is seen edge on.
bool layOnto(QPainter& painter, const CubeCamera& camera, const QVector3D& origin, const QVector3D& right,
             const QVector3D& down) {
    const QPolygonF corners{camera.pixelOf(origin), camera.pixelOf(origin + right),
                            camera.pixelOf(origin + right + down), camera.pixelOf(origin + down)};
    QTransform perspective;
    if (!QTransform::squareToQuad(corners, perspective) || !perspective.isInvertible())
        return false;
    painter.setTransform(perspective, true);
    return true;
}

void paintShadow(QPainter& painter, const CubeCamera& camera) {
    const QVector3D middle(0, groundLevel, 0);
    QRadialGradient shade({}, 1);
    for (int tenth = 0; tenth <= 10; ++tenth)
        shade.setColorAt(tenth / 10.0, QColor(0, 0, 0, qRound(255 * shadeAt(tenth / 10.0))));
    painter.save();
    if (camera.sees(middle, {0, 1, 0}) &&
        layOnto(painter, camera, middle, {shadowRadius, 0, 0}, {0, 0, shadowRadius})) {
        painter.setBrush(shade);
        painter.drawEllipse(QPointF(), 1, 1);
    }
    painter.restore();
}

/// One of the six sides of a layer: a strip of a face, a whole face, or the bare inside.
void paintSide(QPainter& painter, const CubeScene& scene, int layer, twisty::Face face) {
    const int axis = scene.twist.axis;
    const QQuaternion rotation = scene.twist.rotationOf(layer);
    const QVector3D normal = vectorOf(twisty::normalOf(face));
    const bool isEnd = normal[axis] != 0;
    const QVector3D middle = isEnd ? unitAlong(axis) * static_cast<float>(layer) + normal / 2 : normal * cubeReach;
    if (!scene.camera.sees(rotation * middle, rotation * normal))
        return;

    const auto [right, down] = rightAndDown(face);
    painter.save();
    if (layOnto(painter, scene.camera, rotation * (middle - (right + down) * cubeReach), rotation * right,
                rotation * down)) {
        const QVector3D lamp = scene.camera.attitude() * QVector3D(-0.35F, 0.7F, 0.62F);
        const double shade = std::clamp(0.14 - 0.2 * QVector3D::dotProduct(rotation * normal, lamp), 0.0, 0.14);
        std::vector<int> facelets;
        QRectF plastic = isEnd ? QRectF(0, 0, 3, 3) : QRectF();
        for (int place = 0; place < 9; ++place) {
            if (const int facelet = centreOf(face) - 4 + place; twisty::positionOf(facelet)[axis] == layer) {
                facelets.push_back(facelet);
                plastic |= QRect(place % 3, place / 3, 1, 1);
            }
        }
        // A little larger, so that the background does not show through the seams.
        painter.setBrush(QColor(plasticColour));
        painter.drawRoundedRect(plastic.adjusted(-0.012, -0.012, 0.012, 0.012), 0.04, 0.04);
        for (const int facelet : facelets) {
            const Sticker& sticker = scene.stickers[facelet];
            paintSticker(painter, facelet, {mixed(sticker.colour, Qt::black, shade), sticker.lettered}, scene.scheme);
        }
    }
    painter.restore();
}

void paintArrow(QPainter& painter, const CubeScene& scene) {
    const QQuaternion rotation = scene.twist.rotation();
    for (const Ribbon& ribbon : arrowFor(*scene.arrow, scene.camera.eye())) {
        QPolygonF outline;
        for (const Ribbon::Rib& rib : ribbon.ribs) {
            if (scene.camera.sees(rotation * rib.left, rotation * rib.normal)) {
                outline.prepend(scene.camera.pixelOf(rotation * rib.left));
                outline.append(scene.camera.pixelOf(rotation * rib.right));
            }
        }
        painter.setBrush(ribbon.colour);
        painter.drawPolygon(outline, Qt::WindingFill);
    }
}

} // namespace

void paintCube(QPainter& painter, const CubeScene& scene) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    paintShadow(painter, scene.camera);

    // Each layer is convex, and planes part them however they are turned. So the farthest is simply painted first.
    std::array layers{-1, 0, 1};
    const float eye = scene.camera.eye()[scene.twist.axis];
    std::ranges::sort(layers, {}, [eye](int layer) { return -std::abs(eye - static_cast<float>(layer)); });
    for (const int layer : layers) {
        for (const twisty::Face face : twisty::allFaces)
            paintSide(painter, scene, layer, face);
    }
    if (scene.arrow)
        paintArrow(painter, scene);
}

} // namespace cubewright
