#include "game/play/gem_picture.h"

#include "base/controls/look.h"

#include <QIcon>
#include <QLineF>
#include <QPainter>

namespace cubewright {

void paintGem(QPainter& painter, Gem gem, const QRectF& square) {
    struct Cut {
        QRgb colour;
        int corners;
        double firstCorner; ///< in degrees
    };
    constexpr std::array<Cut, 4> cuts{{{0xe0304a, 5, -90}, {0x2f6fe0, 6, 90}, {0x1fa862, 4, 90}, {0xf0a020, 8, 22.5}}};
    const Cut& cut = cuts[static_cast<std::size_t>(gem)];
    const auto corner = [&](int number, double reach) {
        return square.center() +
               QLineF::fromPolar(reach * square.width() / 2, cut.firstCorner + 360.0 * number / cut.corners).p2();
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(QColor(cut.colour).darker(150), square.width() / 40, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    QPolygonF table;
    for (int i = 0; i < cut.corners; ++i) {
        // Lit from the upper left.
        const QPointF outward = (corner(i, 1) + corner(i + 1, 1) - 2 * square.center()) / square.width();
        const double light = -(0.4 * outward.x() + 0.9 * outward.y());
        painter.setBrush(
            mixed(cut.colour, light > 0 ? Qt::white : Qt::black, std::abs(light) * (light > 0 ? 0.6 : 0.3)));
        painter.drawPolygon(QList{corner(i, 0.97), corner(i + 1, 0.97), corner(i + 1, 0.52), corner(i, 0.52)});
        table.append(corner(i, 0.52));
    }
    painter.setBrush(mixed(cut.colour, Qt::white, 0.22));
    painter.drawPolygon(table);
    painter.restore();
}

QIcon gemIcon(Gem gem) {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintGem(painter, gem, picture.rect());
    painter.end();
    return picture;
}

} // namespace cubewright
