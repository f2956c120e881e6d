#include "publish/print/card_painter.h"

#include "base/paper/lettering.h"
#include "publish/print/logo.h"
#include "publish/print/square_plan.h"

namespace cubewright {
namespace {

QRectF rectOf(RectMm rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

} // namespace

CardPainter::CardPainter(CardDesign design) : m_design(std::move(design)), m_pieces(m_design.index, m_design.theme) {}

CardPainter::CardPainter(const DeckIndex& index, double cell, const QTranslator* translator)
    : CardPainter(CardDesign(index, {.cell = cell, .translator = translator})) {}

void CardPainter::paint(QPainter& painter, std::size_t card, const CardLayout& layout, double bleed) const {
    const Card& shown = m_design.index.deck().cards[card];
    const Inks inks = m_design.inksOf(shown.tier);
    QRectF ground = QRectF(0, 0, layout.size.width, layout.size.height).adjusted(-bleed, -bleed, bleed, bleed);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(ground, inks.ground);
    ground.setBottom(CardLayout::headerHeight);
    m_design.paintBand(painter, ground, 0, inks);
    paintHeader(painter, card, layout.size.width);
    paintTarget(painter, shown, layout);
    for (std::size_t task = 0; task < shown.tasks.size(); ++task)
        paintTask(painter, {card, task}, layout);
    painter.restore();
}

void CardPainter::paintHeader(QPainter& painter, std::size_t card, double width) const {
    constexpr double top = 3.5;
    constexpr double height = 7;
    constexpr double gap = 2.5;
    constexpr double narrowestWithLogo = 85;
    const Card& shown = m_design.index.deck().cards[card];
    const Tier* tier = m_design.index.tier(shown.tier);
    const Round* round = m_design.index.roundOf(card);
    const Inks inks = m_design.inksOf(shown.tier);
    double left = CardLayout::margin;
    double right = width - CardLayout::margin;
    if (round != nullptr) {
        paintRoundMark(painter, {left, top, height, height}, round->number, inks.onBand, inks.band);
        left += height + gap;
    }
    if (const QImage& logo = m_design.logo; !logo.isNull() && width >= narrowestWithLogo) {
        const double logoWidth = std::clamp(height * logo.width() / logo.height(), height, width / 7);
        const QRectF plate(right - logoWidth, top, logoWidth, height);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(plate, 1.2, 1.2);
        paintLogo(painter, plate.adjusted(0.6, 0.6, -0.6, -0.6), logo);
        right -= logoWidth + gap;
    }

    // The right end says what the players and the answer book go by, so it has first claim on the room.
    const auto paintLine = [&](double middle, const QString& start, const QString& end, Lettering style) {
        const double endWidth = std::min(widthOf(end, style) + 0.1, (right - left) * 0.65);
        style.align = Qt::AlignRight;
        paintText(painter, {right - endWidth, middle, endWidth, 0}, end, style);
        style.align = Qt::AlignLeft;
        paintText(painter, {left, middle, right - endWidth - gap - left, 0}, start, style);
    };
    const QString id = QString::fromStdString(shown.id);
    // An imported problem often gives its name to both.
    const QString title = m_design.title == id ? QString() : m_design.title;
    paintLine(5.3, tier != nullptr ? m_design.words.name(*tier) : title, id, {4.2, QFont::Bold, inks.onBand});
    paintLine(9.4,
              dotted({round != nullptr ? m_design.words.round(round->number) : QString(),
                      tier != nullptr ? title : QString()}),
              dotted({tier != nullptr ? m_design.words.seconds(tier->seconds) : QString(),
                      m_design.words.height(boundsOf(shown.target().cells()).size().y)}),
              {2.7, QFont::Medium, inks.onBand});
}

void CardPainter::paintTarget(QPainter& painter, const Card& card, const CardLayout& layout) const {
    const Target target = transformed(card.target(), {});
    const Footprint footprint = shadowOf(target.cells());
    const QColor colour = m_design.inksOf(card.tier).accent;
    if (footprint.empty())
        return;
    // So that a hole does not pass for a square, the squares lie on a darker mat or else are faintly tinted.
    if (!m_design.savesInk()) {
        constexpr double rim = 1.5;
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint(colour, 0.3));
        painter.drawRoundedRect(rectOf(layout.footprint).adjusted(-rim, -rim, rim, rim), rim, rim);
    }
    std::vector<PlanSquare> squares;
    for (const Cell square : footprint)
        squares.push_back({square, tint(colour, m_design.savesInk() ? 0.08 : 0)});
    paintPlan(painter, rectOf(layout.footprint).topLeft(), squares,
              {m_design.cell, roundPen(tint(colour, 0.45), 0.25),
               roundPen(colour.darker(130), std::min(0.7, m_design.cell / 8))});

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
                  {CardLayout::layerCell, roundPen(tint(colour, 0.3), 0.15), roundPen(colour.darker(130), 0.3)});
        paintText(painter, place.adjusted(0, place.height() - CardLayout::layerCaption, 0, 0),
                  m_design.words.layer(y + 1), {2.5, QFont::Medium, quietInk});
    }
}

void CardPainter::paintTask(QPainter& painter, TaskRef task, const CardLayout& layout) const {
    const QRectF place = rectOf(layout.tasks[task.task]);
    painter.setPen(
        roundPen(tint(m_design.inksOf(m_design.index.card(task).tier).accent, m_design.savesInk() ? 0.45 : 0.3), 0.2));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(place.adjusted(0, 0.4, 0, -0.4), 2, 2);
    m_design.paintTaskBadge(painter, {place.left() + CardLayout::numberWidth / 2 + 0.5, place.center().y()}, task);

    const std::vector<PiecePicture> pictures = picturesOf(m_design.index.task(task));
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
    QString text = m_design.words.name(m_design.index.piece(picture.piece));
    if (picture.copies > 1)
        text += u' ' + m_design.words.copies(picture.copies);
    text = dotted({text, picture.spare ? m_design.words.spare() : QString()});
    const PiecePainter::Hand hand = m_pieces.handOf(picture.piece);
    const double badge = hand == PiecePainter::Hand::None ? 0 : 1.45 * letters;
    const double width = std::min(widthOf(text, style) + 0.1, caption.width() - badge);
    const double left = caption.center().x() - (width + badge) / 2;
    paintText(painter, {left, caption.center().y(), width, 0}, text, style);
    if (hand != PiecePainter::Hand::None) {
        paintDisc(painter, {left + width + badge - caption.height() * 0.42, caption.center().y()},
                  caption.height() * 0.92,
                  hand == PiecePainter::Hand::Left ? m_design.words.leftHand() : m_design.words.rightHand(), darkInk);
    }
}

} // namespace cubewright
