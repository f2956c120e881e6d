#include "publish/printing/sheet_canvas.h"

#include "base/controls/look.h"

#include <QMouseEvent>
#include <QPainter>

namespace cubewright {
namespace {

/// Pages of one size side by side or one above the other, whichever shows them larger.
std::vector<QRect> placesFor(SizeMm page, int count, QSize room) {
    constexpr int gap = 16;
    const auto scaleFor = [&](int columns, int rows) {
        return std::min((room.width() - gap * (columns + 1)) / (columns * page.width),
                        (room.height() - gap * (rows + 1)) / (rows * page.height));
    };
    const bool isRow = scaleFor(count, 1) >= scaleFor(1, count);
    const double scale = std::max(scaleFor(count, 1), scaleFor(1, count));
    const QSize size = (QSizeF(page.width, page.height) * scale).toSize().expandedTo({1, 1});
    const QPoint step = isRow ? QPoint(size.width() + gap, 0) : QPoint(0, size.height() + gap);
    const QPoint first = (QPoint(room.width() - size.width(), room.height() - size.height()) - (count - 1) * step) / 2;
    std::vector<QRect> places;
    places.reserve(count);
    for (int number = 0; number < count; ++number)
        places.emplace_back(first + number * step, size);
    return places;
}

void paintShadow(QPainter& painter, const QRectF& paper) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 6));
    for (int spread = 1; spread <= 7; ++spread)
        painter.drawRoundedRect(paper.adjusted(-spread, 2 - spread, spread, 2 + spread), spread, spread);
}

/// The bleed is veiled, and the safe zone is as far inside the cut again.
void paintGuides(QPainter& painter, const QRectF& paper, double bleed) {
    const QMarginsF rim(bleed, bleed, bleed, bleed);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(255, 255, 255, 130), bleed, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(paper - rim / 2);
    painter.setPen(QPen(QColor(0x1d, 0x23, 0x30), 1));
    painter.drawRect(paper - rim);
    painter.setPen(QPen(QColor(0xf0, 0x4a, 0x8a), 1, Qt::DashLine));
    painter.drawRect(paper - rim * 2);
}

} // namespace

std::vector<DrawnPage> drawnToFit(const std::vector<PrintedPage>& pages, QSize room, double pixelRatio) {
    // Twice as fine and then averaged, because hairlines and small print would look ragged.
    constexpr int oversampling = 2;
    constexpr int longestOversampled = 1500;
    const QSize pixels =
        placesFor(pages.front().size, static_cast<int>(pages.size()), room).front().size() * pixelRatio;
    const int finer = std::max(pixels.width(), pixels.height()) <= longestOversampled ? oversampling : 1;
    std::vector<DrawnPage> drawn;
    drawn.reserve(pages.size());
    for (const PrintedPage& page : pages) {
        drawn.push_back(
            {pictureOf(page, pixels * finer).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), page.size,
             page.bleed});
    }
    return drawn;
}

void SheetCanvas::setPages(std::vector<DrawnPage> pages) {
    m_pages = std::move(pages);
    update();
}

void SheetCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), tableColour(QPalette()));
    if (m_pages.empty())
        return;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const std::vector<QRect> places = placesFor(m_pages.front().size, static_cast<int>(m_pages.size()), size());
    for (std::size_t number = 0; number < places.size(); ++number) {
        const DrawnPage& page = m_pages[number];
        paintShadow(painter, places[number]);
        painter.drawImage(places[number], page.picture);
        if (page.bleed > 0)
            paintGuides(painter, places[number], page.bleed * places[number].width() / page.size.width);
    }
}

void SheetCanvas::resizeEvent(QResizeEvent* /*event*/) {
    emit resized();
}

void SheetCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        emit clicked({event->position().x() / width(), event->position().y() / height()});
}

} // namespace cubewright
