#pragma once

class QColor;
class QPainter;
class QPalette;
class QTextDocument;

// Qt reads Markdown into a bare document. These make a page of it.

namespace cubewright::manual {

/// Not the palette's own, which on many desktops is pure blue, also in the dark.
QColor linkColour(const QPalette& palette);
/// Sizes follow the document's default font.
void typeset(QTextDocument& document, const QPalette& palette);
/// Centres a column of a readable length in this width, and scales the pictures down to it.
void fit(QTextDocument& document, int width, double pixelRatio, const QPalette& palette);
/// The panels behind listings, in the document's coordinates.
void paintPanels(QPainter& painter, const QTextDocument& document, const QPalette& palette);

} // namespace cubewright::manual
