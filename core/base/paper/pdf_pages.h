#pragma once

#include "base/paper/paper.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace cubewright {

/// A PDF in memory, painted in millimetres from each page's top left corner.
class PdfPages {
public:
    PdfPages(Paper paper, const QString& title);

    QPainter& addPage(QPageLayout::Orientation orientation);
    QPainter& painter() { return m_painter; }
    int count() const { return m_count; }
    Printout finish();

private:
    QBuffer m_buffer;
    QPdfWriter m_writer{&m_buffer};
    QPainter m_painter;
    int m_count = 0;
};

} // namespace cubewright
