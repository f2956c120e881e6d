#include "publish/print/card_design.h"

#include "base/paper/lettering.h"
#include "deck/model/die.h"
#include "publish/print/logo.h"
#include "publish/print/palette.h"

namespace cubewright {

CardDesign::CardDesign(const DeckIndex& deckIndex, const PrintOptions& options)
    : index(deckIndex), cell(options.cell.value_or(index.deck().print.cell)),
      theme(options.theme.value_or(index.deck().print.theme)), words(options.translator, index.deck().print.language),
      title(words.title(index.deck())), logo(pictureOf(index.deck().print.logo)),
      die(mostTasksOnACard(index.deck()) > 1 ? dieOf(index.deck()) : 0) {}

Inks CardDesign::inksOf(std::string_view tier) const {
    constexpr int lightestAccent = 115;
    const QColor colour = tierColour(index, tier);
    const QColor accent = colour.darker(std::max(100, 100 * qGray(colour.rgb()) / lightestAccent));
    if (savesInk())
        return {accent, Qt::white, Qt::white, accent};
    return {accent, tint(colour, 0.11), colour, inkOn(colour) == Qt::white ? QColor(Qt::white) : QColor(darkInk)};
}

void CardDesign::paintBand(QPainter& painter, const QRectF& band, double radius, const Inks& inks) const {
    if (savesInk()) {
        painter.setPen(QPen(inks.accent, 0.4, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(band.bottomLeft(), band.bottomRight());
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(inks.band);
    painter.drawRoundedRect(band, radius, radius);
}

void CardDesign::paintTaskBadge(QPainter& painter, QPointF centre, TaskRef task) const {
    const Card& card = index.card(task);
    const Inks inks = inksOf(card.tier);
    const Range faces = die > 0 ? facesOfTask(task.task, card.tasks.size(), die) : Range{1, 1};
    const bool isRange = faces.least < faces.most;
    QRectF badge(0, 0, isRange ? 6.8 : 5.8, 5.8);
    badge.moveCenter(centre);
    const double radius = die > 0 ? 1.3 : badge.height() / 2;
    painter.setPen(savesInk() ? roundPen(inks.accent, 0.3) : QPen(Qt::NoPen));
    painter.setBrush(inks.band);
    painter.drawRoundedRect(badge, radius, radius);
    paintText(painter, badge.adjusted(0.45, 0, -0.45, 0), words.faces(faces.least, faces.most),
              {isRange ? 3.1 : 3.7, QFont::Bold, inks.onBand});
}

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace cubewright
