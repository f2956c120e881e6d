#include "print/card_painter.h"
#include "print/card_size.h"
#include "print/lettering.h"
#include "print/pdf_pages.h"

namespace cubewright {
namespace {

constexpr double sheetMargin = 10; // for the marks, and for the edge that printers cannot reach
constexpr double rulerLength = 50;

/// Cards of one size, edge to edge in the middle of a page, so that one cut serves two.
struct Sheet {
    SizeMm page;
    SizeMm card;
    int columns = 0;
    int rows = 0;
    std::vector<std::size_t> cards;

    int places() const { return columns * rows; }
    QRectF block() const {
        const QSizeF size(columns * card.width, rows * card.height);
        return {QPointF(page.width - size.width(), page.height - size.height()) / 2, size};
    }
};

bool isSameEitherWay(SizeMm one, SizeMm other) {
    return one == other || one == other.turned();
}

SizeMm roomOn(SizeMm page) {
    return {page.width - 2 * sheetMargin, page.height - 2 * sheetMargin};
}

/// With the paper turned the way that holds more.
Sheet emptySheet(SizeMm card, Paper paper) {
    const auto sheetOn = [card](SizeMm page) {
        const SizeMm room = roomOn(page);
        return Sheet{page, card, static_cast<int>(room.width / card.width),
                     static_cast<int>(room.height / card.height)};
    };
    const Sheet upright = sheetOn(sizeOf(paper));
    const Sheet turned = sheetOn(sizeOf(paper).turned());
    return turned.places() > upright.places() ? turned : upright;
}

Result<std::vector<Sheet>, PrintError> planSheets(const Deck& deck, const std::vector<CardLayout>& layouts, double cell,
                                                  Paper paper) {
    using enum PrintError::Cause;
    std::vector<Sheet> sheets;
    std::map<std::pair<double, double>, std::size_t> lastOfSize;
    for (std::size_t card = 0; card < layouts.size(); ++card) {
        const SizeMm size = layouts[card].size;
        if (deck.print.card && !isSameEitherWay(size, *deck.print.card))
            return PrintError{TooBigForCard, deck.cards[card].id, size, *deck.print.card, cell};
        const auto [last, isNew] = lastOfSize.try_emplace(std::minmax(size.width, size.height));
        if (isNew || std::ssize(sheets[last->second].cards) == sheets[last->second].places()) {
            last->second = sheets.size();
            sheets.push_back(emptySheet(size, paper));
        }
        if (sheets[last->second].places() == 0) {
            const SizeMm page = size.width > size.height ? sizeOf(paper).turned() : sizeOf(paper);
            return PrintError{deck.print.card ? CardSizeTooBigForPaper : TooBigForPaper, deck.cards[card].id, size,
                              roomOn(page), cell};
        }
        sheets[last->second].cards.push_back(card);
    }
    return sheets;
}

void paintCuttingMarks(QPainter& painter, const Sheet& sheet) {
    constexpr double near = 1;
    constexpr double far = 5;
    const QRectF block = sheet.block();
    painter.setPen(QPen(Qt::black, 0.15));
    for (int column = 0; column <= sheet.columns; ++column) {
        const double x = block.left() + column * sheet.card.width;
        painter.drawLine(QLineF(x, block.top() - near, x, block.top() - far));
        painter.drawLine(QLineF(x, block.bottom() + near, x, block.bottom() + far));
    }
    for (int row = 0; row <= sheet.rows; ++row) {
        const double y = block.top() + row * sheet.card.height;
        painter.drawLine(QLineF(block.left() - near, y, block.left() - far, y));
        painter.drawLine(QLineF(block.right() + near, y, block.right() + far, y));
    }
}

/// One along each axis, because a printer can scale one alone.
void paintRuler(QPainter& painter, QPointF start, QPointF direction) {
    const QPointF tick(direction.y(), direction.x());
    painter.setPen(QPen(QColor(quietInk), 0.2));
    painter.drawLine(start, start + rulerLength * direction);
    for (int mm = 0; mm <= rulerLength; mm += 10)
        painter.drawLine(start + mm * direction - tick, start + mm * direction + tick);
}

void paintMargins(QPainter& painter, const Sheet& sheet, const QString& scaleNote, const QString& sheetNote) {
    const QRectF block = sheet.block();
    paintCuttingMarks(painter, sheet);
    paintRuler(painter, {block.left() + 4, block.bottom() + 3}, {1, 0});
    paintRuler(painter, {block.left() - 3, block.bottom() - 4}, {0, -1});
    const double half = std::max(block.width() / 2, 90.0);
    const Lettering style{2.4, QFont::Normal, quietInk, Qt::AlignLeft};
    paintText(painter, {block.left() + rulerLength + 7, block.bottom() + 3, half - 24, 0}, scaleNote, style);
    paintText(painter, {block.left() + 4, block.top() - 3, half - 8, 0}, sheetNote, style);
}

void paintCards(QPainter& painter, const Sheet& sheet, const CardPainter& cards,
                const std::vector<CardLayout>& layouts) {
    for (int place = 0; place < std::ssize(sheet.cards); ++place) {
        const auto [row, column] = std::div(place, sheet.columns);
        const CardLayout& layout = layouts[sheet.cards[place]];
        painter.save();
        painter.translate(sheet.block().topLeft() + QPointF(column * sheet.card.width, row * sheet.card.height));
        if (layout.size != sheet.card) {
            painter.translate(0, sheet.card.height);
            painter.rotate(-90);
        }
        cards.paint(painter, sheet.cards[place], layout);
        // A line to follow with scissors.
        painter.setPen(QPen(tint(quietInk, 0.6), 0.1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(0, 0, layout.size.width, layout.size.height));
        painter.restore();
    }
}

} // namespace

Result<Printout, PrintError> printCards(const Deck& deck, const PrintOptions& options, const Job& job) {
    if (deck.cards.empty())
        return PrintError{PrintError::Cause::NoCards};
    const double cell = options.cell.value_or(deck.print.cell);
    const std::vector<CardLayout> layouts = layOutCards(deck, cell);
    const auto sheets = planSheets(deck, layouts, cell, options.paper);
    if (!sheets)
        return sheets.error();

    const DeckIndex index(deck);
    const CardPainter cards(index, cell, options.translator);
    const PrintWords words(options.translator);
    const QString title = QString::fromStdString(deck.title);
    const int count = static_cast<int>(sheets->size());
    PdfPages pages(options.paper, title);
    for (const Sheet& sheet : *sheets) {
        if (job.stopped())
            return PrintError{PrintError::Cause::Stopped};
        QPainter& painter =
            pages.addPage(sheet.page.width > sheet.page.height ? QPageLayout::Landscape : QPageLayout::Portrait);
        paintCards(painter, sheet, cards, layouts);
        paintMargins(painter, sheet, words.scaleNote(rulerLength),
                     dotted({title, words.sheetNote(cell, pages.count(), count)}));
        job.report(1.0 * pages.count() / count);
    }
    return pages.finish();
}

} // namespace cubewright
