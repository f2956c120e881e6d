#include "print/card_painter.h"

#include "print/lettering.h"
#include "print/palette.h"
#include "print/square_plan.h"

namespace cubewright {
namespace {

QRectF rectOf(RectMm rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

QPen penOf(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

CardPainter::CardPainter(const DeckIndex& index, double cell, const QTranslator* translator)
    : m_index(index), m_cell(cell), m_words(translator), m_pieces(index) {}

void CardPainter::paint(QPainter& painter, std::size_t card, const CardLayout& layout) const {
    const Card& shown = m_index.deck().cards[card];
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(0, 0, layout.size.width, layout.size.height), tint(tierColour(m_index, shown.tier), 0.11));
    paintHeader(painter, card, layout.size.width);
    paintTarget(painter, shown, layout);
    for (std::size_t task = 0; task < shown.tasks.size(); ++task)
        paintTask(painter, {card, task}, layout);
    painter.restore();
}

void CardPainter::paintHeader(QPainter& painter, std::size_t card, double width) const {
    constexpr double markSide = 8;
    constexpr double gap = 2.5;
    const Card& shown = m_index.deck().cards[card];
    const Tier* tier = m_index.tier(shown.tier);
    const Round* round = m_index.roundOf(card);
    const QColor colour = tierColour(m_index, shown.tier);
    painter.fillRect(QRectF(0, 0, width, CardLayout::headerHeight), colour);
    double left = CardLayout::margin;
    if (round != nullptr) {
        paintRoundMark(painter, {left, 2.2, markSide, markSide}, round->number, Qt::white, colour);
        left += markSide + gap;
    }

    // The right end says what the players and the answer book go by, so it has first claim on the room.
    const double right = width - CardLayout::margin;
    const auto paintLine = [&](double middle, const QString& start, const QString& end, Lettering style) {
        const double endWidth = std::min(widthOf(end, style) + 0.1, (right - left) * 0.65);
        style.align = Qt::AlignRight;
        paintText(painter, {right - endWidth, middle, endWidth, 0}, end, style);
        style.align = Qt::AlignLeft;
        paintText(painter, {left, middle, right - endWidth - gap - left, 0}, start, style);
    };
    const QString title = QString::fromStdString(m_index.deck().title);
    paintLine(4.5, tier != nullptr ? QString::fromStdString(tier->label()) : title, QString::fromStdString(shown.id),
              {4.6, QFont::Bold, Qt::white});
    paintLine(
        9, dotted({round != nullptr ? m_words.round(round->number) : QString(), tier != nullptr ? title : QString()}),
        dotted({tier != nullptr ? m_words.seconds(tier->seconds) : QString(),
                m_words.height(boundsOf(shown.target().cells()).size().y)}),
        {2.9, QFont::Medium, Qt::white});
}

void CardPainter::paintTarget(QPainter& painter, const Card& card, const CardLayout& layout) const {
    const Target target = transformed(card.target(), {});
    const Footprint footprint = shadowOf(target.cells());
    const QColor colour = tierColour(m_index, card.tier);
    if (footprint.empty())
        return;
    // A darker mat, so that a hole does not pass for a square.
    constexpr double rim = 1.5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint(colour, 0.3));
    painter.drawRoundedRect(rectOf(layout.footprint).adjusted(-rim, -rim, rim, rim), rim, rim);
    std::vector<PlanSquare> squares;
    for (const Cell square : footprint)
        squares.push_back({square, Qt::white});
    paintPlan(painter, rectOf(layout.footprint).topLeft(), squares,
              {m_cell, penOf(tint(colour, 0.45), 0.25), penOf(colour.darker(130), std::min(0.7, m_cell / 8))});

    const Bounds bounds = boundsOf(card.target().cells());
    for (const CardLayout::Layer& layer : layout.layers) {
        const int y = layer.y - bounds.low.y;
        squares.clear();
        for (const Cell square : footprint) {
            const Cell cube{square.x, y, square.z};
            if (std::ranges::count(target.required, cube) > 0)
                squares.push_back({square, tint(colour, 0.6), 1});
            else if (std::ranges::count(target.optional, cube) > 0)
                squares.push_back({square, tint(colour, 0.22), 0, QStringLiteral("?")});
            else
                squares.push_back({square, Qt::white, PlanSquare::noRegion});
        }
        const QRectF place = rectOf(layer.place);
        paintPlan(painter, {place.center().x() - bounds.size().x * CardLayout::layerCell / 2, place.top()}, squares,
                  {CardLayout::layerCell, penOf(tint(colour, 0.3), 0.15), penOf(colour.darker(130), 0.3)});
        paintText(painter, place.adjusted(0, place.height() - CardLayout::layerCaption, 0, 0), m_words.layer(y + 1),
                  {2.5, QFont::Medium, quietInk});
    }
}

void CardPainter::paintTask(QPainter& painter, TaskRef task, const CardLayout& layout) const {
    const QRectF place = rectOf(layout.tasks[task.task]);
    const QColor colour = tierColour(m_index, m_index.card(task).tier);
    painter.setPen(penOf(tint(colour, 0.3), 0.2));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(place.adjusted(0, 0.4, 0, -0.4), 2, 2);
    paintDisc(painter, {place.left() + CardLayout::numberWidth / 2 + 0.2, place.center().y()}, 5.6,
              QString::number(task.task + 1), colour);

    const std::vector<PiecePicture> pictures = picturesOf(m_index.task(task));
    const int count = static_cast<int>(pictures.size());
    const int lines = (count + layout.picturesPerLine - 1) / layout.picturesPerLine;
    const double step =
        std::min((place.width() - CardLayout::numberWidth) / layout.picturesPerLine, 1.4 * layout.picture);
    const double top = place.center().y() - lines * layout.picture / 2;
    for (int number = 0; number < count; ++number) {
        const auto [line, column] = std::div(number, layout.picturesPerLine);
        const double left = place.left() + CardLayout::numberWidth + column * step + (step - layout.picture) / 2;
        paintPicture(painter, pictures[number], {left, top + line * layout.picture, layout.picture, layout.picture});
    }
}

void CardPainter::paintPicture(QPainter& painter, const PiecePicture& picture, const QRectF& place) const {
    const double side = place.width();
    const double letters = std::clamp(side * 0.15, 1.9, 2.7);
    const QRectF caption(place.left() + 0.3, place.bottom() - 0.9 - 1.3 * letters, side - 0.6, 1.3 * letters);
    m_pieces.paint(painter, picture.piece,
                   {QPointF(place.left() + 0.8, place.top() + 1.2), caption.topRight() - QPointF(0.5, 0.1)});

    const Lettering style{letters, QFont::Medium, quietInk};
    QString text = QString::fromStdString(m_index.piece(picture.piece).label());
    if (picture.copies > 1)
        text += u' ' + m_words.copies(picture.copies);
    text = dotted({text, picture.spare ? m_words.spare() : QString()});
    const PiecePainter::Hand hand = m_pieces.handOf(picture.piece);
    const double badge = hand == PiecePainter::Hand::None ? 0 : 1.45 * letters;
    const double width = std::min(widthOf(text, style) + 0.1, caption.width() - badge);
    const double left = caption.center().x() - (width + badge) / 2;
    paintText(painter, {left, caption.center().y(), width, 0}, text, style);
    if (hand != PiecePainter::Hand::None) {
        paintDisc(painter, {left + width + badge - caption.height() * 0.42, caption.center().y()},
                  caption.height() * 0.92, hand == PiecePainter::Hand::Left ? m_words.leftHand() : m_words.rightHand(),
                  darkInk);
    }
}

} // namespace cubewright
