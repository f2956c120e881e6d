#include "base/paper/pdf_pages.h"

namespace cubewright {
namespace {

constexpr int dotsPerInch = 1200;
constexpr double dotsPerMm = dotsPerInch / 25.4;

QPageSize pageSizeOf(Paper paper) {
    return {paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4};
}

} // namespace

SizeMm sizeOf(Paper paper) {
    const QSizeF size = pageSizeOf(paper).size(QPageSize::Millimeter);
    return {size.width(), size.height()};
}

PdfPages::PdfPages(Paper paper, const QString& title) {
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setTitle(title);
    m_writer.setCreator(QStringLiteral("Cubewright " CUBEWRIGHT_VERSION));
    m_writer.setResolution(dotsPerInch);
    m_writer.setPageSize(pageSizeOf(paper));
    // The usual margins would shift the origin.
    m_writer.setPageMargins({});
}

QPainter& PdfPages::addPage(QPageLayout::Orientation orientation) {
    m_writer.setPageOrientation(orientation);
    if (m_count++ == 0)
        m_painter.begin(&m_writer);
    else
        m_writer.newPage();
    m_painter.setTransform(QTransform::fromScale(dotsPerMm, dotsPerMm));
    return m_painter;
}

Printout PdfPages::finish() {
    m_painter.end();
    return {m_buffer.data(), m_count};
}

} // namespace cubewright
