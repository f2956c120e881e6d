#include "publish/printing/printer_output.h"

#include <QPainter>
#include <QPrinter>

namespace cubewright {

void preset(QPrinter& printer, const PrintOptions& options, bool isTwoSided) {
    printer.setPageSize(QPageSize(options.paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4));
    if (isTwoSided)
        printer.setDuplex(options.sides == Sides::DuplexShortEdge ? QPrinter::DuplexShortSide
                                                                  : QPrinter::DuplexLongSide);
    else
        printer.setDuplex(QPrinter::DuplexNone);
}

std::optional<PrintOptions> asChosenFor(const QPrinter& printer, PrintOptions options) {
    const QPageSize paper = printer.pageLayout().pageSize();
    if (paper.isEquivalentTo(QPageSize(QPageSize::A4)))
        options.paper = Paper::A4;
    else if (paper.isEquivalentTo(QPageSize(QPageSize::Letter)))
        options.paper = Paper::Letter;
    else
        return std::nullopt;
    if (isDuplex(options.sides) && printer.duplex() == QPrinter::DuplexLongSide)
        options.sides = Sides::DuplexLongEdge;
    if (isDuplex(options.sides) && printer.duplex() == QPrinter::DuplexShortSide)
        options.sides = Sides::DuplexShortEdge;
    return options;
}

bool sendTo(QPrinter& printer, const PrintRun& run, const Job& job) {
    printer.setFullPage(true);
    printer.setPageOrientation(QPageLayout::Portrait);
    QPainter painter;
    if (!painter.begin(&printer))
        return false;
    for (std::size_t number = 0; number < run.pages.size() && !job.stopped(); ++number) {
        if (number > 0 && !printer.newPage())
            return false;
        const PrintedPage& page = run.pages[number];
        painter.setTransform(QTransform::fromScale(printer.logicalDpiX() / 25.4, printer.logicalDpiY() / 25.4));
        if (page.size.width > page.size.height)
            painter.setTransform(QTransform::fromTranslate(0, page.size.width).rotate(-90), true);
        page.paint(painter);
        job.report(static_cast<double>(number + 1) / static_cast<double>(run.pages.size()));
    }
    if (job.stopped())
        printer.abort();
    return painter.end() && printer.printerState() != QPrinter::Error;
}

} // namespace cubewright
