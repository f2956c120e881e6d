#include "twisty/sheet/cube_drawing.h"

#include "base/paper/lettering.h"

#include <QMatrix4x4>
#include <QPainter>
#include <QPainterPath>
#include <QVector3D>

#include <cmath>

namespace cubewright::twisty {
namespace {

QVector3D vectorOf(const Point& point) {
    return {static_cast<float>(point[0]), static_cast<float>(point[1]), static_cast<float>(point[2])};
}

/// From the cube's space, where a sticker is 1 wide, to the page.
class View {
public:
    View(QPointF centre, double size) {
        constexpr float stickersAcross = 4.2F;
        const auto scale = static_cast<float>(size) / stickersAcross;
        m_matrix.translate(QVector3D(centre));
        m_matrix.scale(scale, -scale, scale);
        m_matrix.rotate(30, 1, 0, 0);
        m_matrix.rotate(-30, 0, 1, 0);
    }

    QPointF operator()(const QVector3D& point) const { return m_matrix.map(point).toPointF(); }

private:
    QMatrix4x4 m_matrix;
};

void paintSticker(QPainter& painter, const QPolygonF& outline, double size, Face colour, const SheetStyle& style) {
    const QColor& fill = style.colours[indexOf(colour)];
    painter.setPen(QPen(QColor(darkInk), size * 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    painter.drawPolygon(outline);
    if (const QString& letter = style.letters[indexOf(colour)]; !letter.isEmpty())
        paintText(painter, outline.boundingRect(), letter, {.size = size * 0.48, .colour = inkOn(fill)});
}

/// A point of a clockwise arrow, whose middle is at 0 and whose tip is at 1.45. The front face has it round its
/// centre; the others have it along their layer, on the front or else on the top.
QVector3D onArrow(Turn turn, int layer, float ahead, float aside) {
    if (turn.face == Face::F && turn.kind == Turn::Kind::Face) {
        const float angle = ahead * 1.3F;
        return {(1 + aside) * std::sin(angle), (1 + aside) * std::cos(angle), 1.5F};
    }
    const QVector3D axis = vectorOf(normalOf(turn.face));
    const QVector3D normal = vectorOf(normalOf(turn.axis() == axisOf(Face::F) ? Face::U : Face::F));
    return normal * 1.5F + axis * (static_cast<float>(layer * sideOf(turn.face)) + aside) +
           QVector3D::crossProduct(normal, axis) * ahead;
}

/// A half turn has two heads.
void paintArrow(QPainter& painter, const View& view, Turn turn, int layer, double size) {
    const auto at = [&](float ahead, float aside) {
        return view(onArrow(turn, layer, turn.quarters < 0 ? -ahead : ahead, aside));
    };
    const auto closed = [](const QPolygonF& outline) {
        QPainterPath path;
        path.addPolygon(outline);
        path.closeSubpath();
        return path;
    };
    const auto head = [&](float tip) {
        return closed(QList{at(tip, 0), at(tip - 0.7F, 0.44F), at(tip - 0.7F, -0.44F)});
    };
    QPolygonF shaft;
    for (int tenths = -13; tenths <= 9; ++tenths) {
        shaft.append(at(static_cast<float>(tenths) / 10, 0.13F));
        shaft.prepend(at(static_cast<float>(tenths) / 10, -0.13F));
    }
    QPainterPath arrow = closed(shaft) | head(1.45F);
    if (turn.quarters == 2)
        arrow |= head(0.85F);
    painter.strokePath(arrow, QPen(Qt::white, size * 0.04, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(arrow, QColor(darkInk));
}

} // namespace

void paintCube(QPainter& painter, QPointF centre, double size, const Facelets& facelets, std::optional<Turn> turn,
               const SheetStyle& style) {
    const View view(centre, size);
    for (int facelet = 0; faceOfFacelet(facelet) <= Face::F; ++facelet) {
        const Point normal = normalOf(faceOfFacelet(facelet));
        const QVector3D middle = vectorOf(positionOf(facelet)) + vectorOf(normal) / 2;
        const QVector3D one = vectorOf({normal[1], normal[2], normal[0]}) / 2;
        const QVector3D other = vectorOf({normal[2], normal[0], normal[1]}) / 2;
        const QList outline{view(middle + one + other), view(middle + one - other), view(middle - one - other),
                            view(middle - one + other)};
        paintSticker(painter, outline, size / 5, facelets[facelet], style);
    }
    for (const int layer : {-1, 0, 1}) {
        if (turn && turn->movesLayer(layer))
            paintArrow(painter, view, *turn, layer, size);
    }
}

void paintNet(QPainter& painter, QPointF topLeft, double faceSize, const Facelets& facelets, const SheetStyle& style) {
    constexpr std::array<QPoint, faceCount> places{{{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {3, 1}}};
    const double size = faceSize * 0.315;
    for (int facelet = 0; facelet < faceletCount; ++facelet) {
        const QPointF corner = topLeft + QPointF(places[indexOf(faceOfFacelet(facelet))]) * faceSize +
                               QPointF(QPoint(facelet % 3, facelet % 9 / 3)) * size;
        paintSticker(painter, QRectF(corner, QSizeF(size, size)), size, facelets[facelet], style);
    }
}

} // namespace cubewright::twisty
