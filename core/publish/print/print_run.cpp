#include "publish/print/print_run.h"

#include <QImage>
#include <QPainter>

namespace cubewright {

void PrintedPage::paint(QPainter& painter) const {
    for (const auto& part : parts) {
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
        part(painter);
        painter.restore();
    }
}

QImage pictureOf(const PrintedPage& page, QSize pixels) {
    QImage image(pixels, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(pixels.width() / page.size.width, pixels.height() / page.size.height);
    page.paint(painter);
    return image;
}

} // namespace cubewright
