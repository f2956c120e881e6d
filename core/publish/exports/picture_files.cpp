#include "publish/exports/picture_files.h"

#include "publish/exports/folder_plan.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>
#include <QSvgGenerator>

namespace cubewright {

QByteArray pngOf(const PrintedPage& page, double pixelsPerMm) {
    constexpr int lightCompression = 30; // of 100: half the time of the usual, for a fifth more bytes
    QImage image = pictureOf(page, (QSizeF(page.size.width, page.size.height) * pixelsPerMm).toSize());
    image.setDotsPerMeterX(qRound(1000 * pixelsPerMm));
    image.setDotsPerMeterY(qRound(1000 * pixelsPerMm));
    QBuffer file;
    QImageWriter writer(&file, "png");
    writer.setText(QStringLiteral("Comment"), QString::fromUtf8(madeByMark));
    writer.setCompression(lightCompression);
    // Into memory, nothing else can go wrong.
    if (!writer.write(image))
        throw std::bad_alloc();
    return file.data();
}

QByteArray svgOf(const PrintedPage& page) {
    constexpr int dotsPerMm = 1000;
    const QSizeF size(page.size.width, page.size.height);
    QBuffer file;
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    // Not the card's id, because Qt writes a title without escaping it.
    svg.setTitle(QStringLiteral("Cubewright"));
    svg.setDescription(QString::fromUtf8(madeByMark));
    svg.setResolution(qRound(25.4 * dotsPerMm));
    svg.setSize((size * dotsPerMm).toSize());
    svg.setViewBox(QRectF({}, size));
    QPainter painter(&svg);
    page.paint(painter);
    painter.end();
    // Else a viewer without the font would take one with serifs.
    return file.buffer().replace(R"(font-family="Inter")", R"(font-family="Inter, sans-serif")");
}

} // namespace cubewright
