#include "publish/print/back_painter.h"

#include "base/paper/lettering.h"
#include "base/support/clipped_text.h"
#include "publish/print/logo.h"

#include <QPainterPath>

#include <numbers>

namespace cubewright {
namespace {

/// Cut to the ground here, because Qt's SVG files have no clipping.
void addInside(QPainterPath& path, const QPolygonF& shape, const QRectF& ground) {
    if (!ground.intersects(shape.boundingRect()))
        return;
    path.addPolygon(ground.contains(shape.boundingRect()) ? shape : shape.intersected(ground));
    path.closeSubpath();
}

/// A wall of cubes seen corner first, one of them in the very middle. Their left faces are the ground itself.
void paintCubeWall(QPainter& painter, const QRectF& ground, double edge, const QColor& top, const QColor& side) {
    const double half = edge * std::numbers::sqrt3 / 2;
    const int rows = qCeil(ground.height() / (3 * edge)) + 1;
    const int columns = qCeil(ground.width() / (4 * half)) + 1;
    QPainterPath tops;
    QPainterPath sides;
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column) {
            const QPointF corner = ground.center() + QPointF((2 * column + row % 2) * half, 1.5 * row * edge);
            const QPolygonF topFace{{0, 0}, {-half, -edge / 2}, {0, -edge}, {half, -edge / 2}};
            const QPolygonF sideFace{{0, 0}, {half, -edge / 2}, {half, edge / 2}, {0, edge}};
            addInside(tops, topFace.translated(corner), ground);
            addInside(sides, sideFace.translated(corner), ground);
        }
    }
    painter.fillPath(tops, top);
    painter.fillPath(sides, side);
}

void paintStripes(QPainter& painter, const QRectF& ground, double width, const QColor& colour) {
    const double lean = ground.height() / 2;
    const int count = qCeil((ground.width() + ground.height()) / (4 * width));
    const QPolygonF stripe{{lean, -lean}, {lean + width, -lean}, {width - lean, lean}, {-lean, lean}};
    QPainterPath stripes;
    for (int number = -count; number <= count; ++number)
        addInside(stripes, stripe.translated(ground.center() + QPointF((2 * number - 0.5) * width, 0)), ground);
    painter.fillPath(stripes, colour);
}

void paintGround(QPainter& painter, const CardDesign& design, const QRectF& ground, double unit, const Inks& inks) {
    painter.fillRect(ground, inks.band);
    const QColor light = design.savesInk() ? tint(inks.accent, 0.04) : tint(inks.band, 0.87);
    const QColor dark = design.savesInk() ? tint(inks.accent, 0.09) : inks.band.darker(116);
    const BackPattern pattern = design.index.deck().print.back;
    if (pattern == BackPattern::Cubes)
        paintCubeWall(painter, ground, 9 * unit, light, dark);
    else if (pattern == BackPattern::Stripes)
        paintStripes(painter, ground, 7 * unit, dark);
}

/// The plate in the middle, in hundredths of the card's shorter side and around the origin.
void paintPlate(QPainter& painter, const CardDesign& design, std::size_t card, const Inks& inks) {
    constexpr double width = 60;
    constexpr double padding = 6;
    constexpr qsizetype mostLetters = 120; // more than two lines hold
    const Tier* tier = design.index.tier(design.index.deck().cards[card].tier);
    const Round* round = design.index.roundOf(card);
    std::vector<std::pair<double, std::function<void(const QRectF&)>>> rows;
    const auto addText = [&](const QString& text, const Lettering& style) {
        if (!text.trimmed().isEmpty())
            rows.emplace_back(1.4 * style.size,
                              [=, &painter](const QRectF& row) { paintText(painter, row, text, style); });
    };
    if (!design.logo.isNull()) {
        rows.emplace_back(round != nullptr ? 17 : 34,
                          [&](const QRectF& row) { paintLogo(painter, row.adjusted(0, 0, 0, -2.5), design.logo); });
    }
    for (const QString& line :
         wrapped(clipped(design.title, mostLetters), width - 2 * padding, {4.8, QFont::DemiBold}).mid(0, 2))
        addText(line, {4.8, QFont::DemiBold, darkInk});
    if (round != nullptr) {
        rows.emplace_back(design.logo.isNull() ? 31 : 23, [&](const QRectF& row) {
            paintRoundMark(painter, row.adjusted(0, 3, 0, -3), round->number, inks.accent, Qt::white);
        });
    }
    addText(tier != nullptr ? design.words.name(*tier) : QString(), {7.5, QFont::Bold, inks.accent});
    addText(round != nullptr ? design.words.round(round->number) : QString(), {3.8, QFont::Medium, quietInk});
    if (rows.empty())
        return;

    double height = 0;
    for (const auto& row : rows)
        height += row.first;
    const QRectF plate(-width / 2, -height / 2 - padding, width, height + 2 * padding);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(QPen(tint(inks.accent, 0.5), 0.35));
    painter.drawRoundedRect(plate.adjusted(1.7, 1.7, -1.7, -1.7), 3.5, 3.5);
    for (double top = -height / 2; const auto& [rowHeight, paintRow] : rows) {
        paintRow({padding - width / 2, top, width - 2 * padding, rowHeight});
        top += rowHeight;
    }
}

} // namespace

void paintBackDesign(QPainter& painter, const CardDesign& design, std::size_t card, SizeMm size, double bleed) {
    const Inks inks = design.inksOf(design.index.deck().cards[card].tier);
    const QRectF whole(0, 0, size.width, size.height);
    const double unit = std::min(size.width, size.height) / 100;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // No frame near the edge, which would show every slip between the two sides.
    paintGround(painter, design, whole.adjusted(-bleed, -bleed, bleed, bleed), unit, inks);
    painter.translate(whole.center());
    painter.scale(unit, unit);
    paintPlate(painter, design, card, inks);
    painter.restore();
}

} // namespace cubewright
