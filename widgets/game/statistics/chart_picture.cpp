#include "game/statistics/chart_picture.h"

#include "base/controls/look.h"
#include "game/statistics/bar_chart.h"

#include <QCoreApplication>

namespace cubewright {

QImage pictureOf(const ChartContent& content, const QString& subject) {
    constexpr int margin = 24;
    constexpr int sharpness = 2;
    constexpr QSize usual(760, 380);
    constexpr int widest = 8000;

    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, QColor(0x20, 0x24, 0x2c));
    BarChart chart;
    chart.setPalette(paper);
    chart.setContent(content);
    chart.resize(std::clamp(chart.fullWidth(), usual.width(), widest), usual.height());
    chart.setAttribute(Qt::WA_DontShowOnScreen);
    chart.show();
    QCoreApplication::sendPostedEvents(nullptr,
                                       QEvent::LayoutRequest); // Qt Charts lays out later, and there is no later.

    const int line = chart.fontMetrics().height();
    const int top = margin + 4 * line;
    QImage picture(QSize(chart.width() + 2 * margin, top + chart.height() + margin) * sharpness, QImage::Format_RGB32);
    picture.setDevicePixelRatio(sharpness);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    const auto write = [&](int y, const QString& text, const QFont& font, const QColor& colour) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(margin, y, painter.fontMetrics().elidedText(text, Qt::ElideRight, chart.width()));
    };
    write(margin + line, QStringLiteral("%1 · %2").arg(content.title, subject),
          scaledFont(chart.font(), 1.4, QFont::DemiBold), paper.color(QPalette::Text));
    write(margin + 5 * line / 2, content.explanation, chart.font(), mutedColour(paper));
    painter.setRenderHint(QPainter::Antialiasing);
    chart.render(&painter, QRectF(QPointF(margin, top), chart.size()), chart.viewport()->rect());
    painter.end();
    return picture;
}

} // namespace cubewright
