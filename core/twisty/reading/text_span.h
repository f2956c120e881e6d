#pragma once

#include <QString>

#include <vector>

// The readers blank what they have understood, and never cut it out, so that an error's place is that in the text.

namespace cubewright::twisty {

struct TextSpan {
    qsizetype from = 0;
    qsizetype to = 0;

    qsizetype size() const { return to - from; }
    QString in(const QString& text) const { return text.sliced(from, size()); }
};

/// Line ends stay.
void blank(QString& text, TextSpan span);
/// "// …", "/* … */" and "# …", but not a link's "://" or the number in "#1".
void blankComments(QString& text);
/// Without blanks at either end.
TextSpan trimmed(const QString& text, TextSpan span);
TextSpan lineAt(const QString& text, qsizetype from);
/// Where the line after this one starts; past the text's size after the last.
qsizetype after(const QString& text, TextSpan line);
std::vector<TextSpan> linesOf(const QString& text);

} // namespace cubewright::twisty
