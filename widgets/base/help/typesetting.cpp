#include "base/help/typesetting.h"

#include "base/controls/look.h"
#include "base/help/manual.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QPainter>
#include <QTextBlock>
#include <QTextTable>

#include <algorithm>
#include <array>

namespace cubewright::manual {
namespace {

constexpr double panelPadding = 12;

int lineOf(const QTextDocument& document) {
    return QFontMetrics(document.defaultFont()).height();
}

bool isListing(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

QColor panelColour(const QPalette& palette) {
    const QColor base = palette.color(QPalette::Base);
    return base.lightness() < 128 ? mixed(tableColour(palette), Qt::white, 0.03)
                                  : mixed(base, tableColour(palette), 0.6);
}

void restyle(QTextDocument& document, const Run& run) {
    QTextCursor cursor(&document);
    cursor.setPosition(run.start);
    cursor.setPosition(run.start + run.length, QTextCursor::KeepAnchor);
    cursor.setCharFormat(run.format);
}

void setLetters(QTextDocument& document, const QTextBlock& block, const QPalette& palette) {
    constexpr std::array scales{1.0, 2.0, 1.4, 1.12};
    const int level = std::min(block.blockFormat().headingLevel(), 3);
    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    for (Run& run : runsOf(block)) {
        QTextCharFormat& format = run.format;
        const bool isCode = isListing(block) || format.fontFixedPitch() ||
                            format.fontFamilies().toStringList().contains(fixed.family());
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.setFontPointSize(QFontInfo(document.defaultFont()).pointSizeF() * scales.at(level) *
                                (isCode ? 0.92 : 1));
        if (isCode)
            format.setFontFamilies({fixed.family()});
        if (isCode && !isListing(block))
            format.setForeground(mixed(palette.color(QPalette::Text), QColor(0xd0, 0x60, 0x40), 0.45));
        if (level > 0)
            format.setFontWeight(QFont::DemiBold);
        if (const QString page = pageOf(format.anchorHref()); format.isAnchor() && (page.isEmpty() || hasPage(page))) {
            format.setForeground(linkColour(palette));
            format.setFontUnderline(false);
        } else if (format.isAnchor()) { // It leads out of the manual.
            for (const int property : {QTextFormat::IsAnchor, QTextFormat::AnchorHref, QTextFormat::ForegroundBrush})
                format.clearProperty(property);
        }
        restyle(document, run);
    }
}

void setSpacing(const QTextBlock& block, double line) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const auto space = [&format](double above, double below, double height) {
        format.setTopMargin(above);
        format.setBottomMargin(below);
        format.setLineHeight(height, QTextBlockFormat::ProportionalHeight);
    };
    if (isListing(block)) {
        const double outside = panelPadding + (0.7 * line);
        space(isListing(block.previous()) ? 0 : outside, isListing(block.next()) ? 0 : outside, 112);
        format.setLeftMargin(panelPadding);
        format.setRightMargin(panelPadding);
        format.setNonBreakableLines(false);
    } else if (format.headingLevel() > 0) {
        const double above = format.headingLevel() == 2 ? 1.6 * line : line;
        space(isListing(block.previous()) ? above + panelPadding : above, 0.6 * line, 100);
    } else if (cursor.currentTable() != nullptr || block.text().isEmpty()) {
        space(0, 0, 100);
    } else if (block.text().contains(QChar::ObjectReplacementCharacter)) {
        space(0.6 * line, line, 100);
    } else {
        space(0, (block.textList() != nullptr ? 0.35 : 0.6) * line, 125);
    }
    cursor.setBlockFormat(format);
}

void setTable(QTextTable& table, double line, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(0.4 * line);
    format.setTopMargin(0.7 * line);
    format.setBottomMargin(line);
    // At 100, rounding the columns can make the page a pixel too wide, which brings a scroll bar.
    format.setWidth(QTextLength(QTextLength::PercentageLength, 99.5));
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            table.splitCell(row, column, 1, 1); // Qt joins an empty cell to the one before it.
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setRightPadding(line);
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(ruleColour(palette));
            if (row == 0)
                look.setBackground(panelColour(palette));
            cell.setFormat(look);
        }
    }
}

/// On white, which a chart without a background expects, and with a rounded rim.
QPixmap framed(const QPixmap& picture, const QSize& size, double pixelRatio, const QColor& rim) {
    QPixmap result(size * pixelRatio);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(rim);
    for (const QBrush& brush :
         {QBrush(Qt::white), QBrush(picture.scaled(result.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation))}) {
        painter.setBrush(brush);
        painter.drawRoundedRect(QRectF(result.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6 * pixelRatio, 6 * pixelRatio);
    }
    return result;
}

} // namespace

QColor linkColour(const QPalette& palette) {
    return mixed(palette.color(QPalette::Highlight), palette.color(QPalette::Text), 0.22);
}

void typeset(QTextDocument& document, const QPalette& palette) {
    const int line = lineOf(document);
    document.setIndentWidth(1.5 * line);
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            setTable(*table, line, palette);
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        setLetters(document, block, palette);
        setSpacing(block, line);
    }
}

void fit(QTextDocument& document, int width, double pixelRatio, const QPalette& palette) {
    const int line = lineOf(document);
    const int column = std::clamp(width - (4 * line), line, 48 * line);
    QTextCursor edit(&document);
    edit.beginEditBlock(); // One layout for all.
    QTextFrameFormat margins = document.rootFrame()->frameFormat();
    margins.setMargin(1.6 * line);
    margins.setLeftMargin(std::floor((width - column) / 2.0));
    margins.setRightMargin(margins.leftMargin());
    document.rootFrame()->setFrameFormat(margins);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const Run& run : runsOf(block)) {
            if (!run.format.isImageFormat())
                continue;
            QTextImageFormat format = run.format.toImageFormat();
            const QPixmap picture(pathOf(format.name()));
            const QSize size =
                picture.size().scaled(picture.size().boundedTo({column, 30 * line}), Qt::KeepAspectRatio);
            if (size.isEmpty() || size.width() == qRound(format.width()))
                continue;
            document.addResource(QTextDocument::ImageResource, QUrl(format.name()),
                                 framed(picture, size, pixelRatio, ruleColour(palette)));
            format.setWidth(size.width());
            format.setHeight(size.height());
            restyle(document, {run.start, run.length, format});
        }
    }
    edit.endEditBlock();
}

void paintPanels(QPainter& painter, const QTextDocument& document, const QPalette& palette) {
    const QTextFrameFormat margins = document.rootFrame()->frameFormat();
    const auto boxOf = [&](const QTextBlock& block) { return document.documentLayout()->blockBoundingRect(block); };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(panelColour(palette));
    double top = 0;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (!isListing(block))
            continue;
        if (!isListing(block.previous()))
            top = boxOf(block).top();
        if (!isListing(block.next())) {
            const QPointF corner(document.textWidth() - margins.rightMargin(), boxOf(block).bottom() + panelPadding);
            painter.drawRoundedRect(QRectF({margins.leftMargin(), top - panelPadding}, corner), 6, 6);
        }
    }
}

} // namespace cubewright::manual
