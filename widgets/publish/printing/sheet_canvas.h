#pragma once

#include "publish/print/print_run.h"

#include <QImage>
#include <QWidget>

namespace cubewright {

/// One page, or a front and its back, drawn for a canvas of some size.
struct DrawnPage {
    QImage picture;
    SizeMm size;
    double bleed = 0;
};

/// Draws the pages as large as they fit together into so many pixels. It may run on any thread.
std::vector<DrawnPage> drawnToFit(const std::vector<PrintedPage>& pages, QSize room, double pixelRatio);

/// Shows drawn pages as paper on a table. It stretches them to its size until sharper ones come.
class SheetCanvas : public QWidget {
    Q_OBJECT

public:
    const std::vector<DrawnPage>& pages() const { return m_pages; }
    void setPages(std::vector<DrawnPage> pages);

signals:
    void resized();
    void clicked(QPointF share); ///< of its width and height

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::vector<DrawnPage> m_pages;
};

} // namespace cubewright
