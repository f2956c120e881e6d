#include "twisty/reading/text_span.h"

#include "twisty/state/typed_text.h"

namespace cubewright::twisty {

void blank(QString& text, TextSpan span) {
    for (qsizetype place = span.from; place < span.to; ++place) {
        if (!isLineEnd(text.at(place)))
            text[place] = u' ';
    }
}

void blankComments(QString& text) {
    bool inLink = false;
    for (qsizetype place = 0; place < text.size(); ++place) {
        const QStringView rest = QStringView(text).sliced(place);
        inLink = rest.startsWith(u"://") || (inLink && !rest[0].isSpace());
        if (inLink)
            continue;
        if (rest.startsWith(u"//") || (rest[0] == u'#' && !(rest.size() > 1 && rest[1].isDigit()))) {
            blank(text, lineAt(text, place));
        } else if (rest.startsWith(u"/*")) {
            const qsizetype end = rest.indexOf(u"*/", 2);
            if (end < 0)
                return;
            blank(text, {place, place + end + 2});
        }
    }
}

TextSpan trimmed(const QString& text, TextSpan span) {
    while (span.size() > 0 && isBlank(text[span.from].unicode()))
        ++span.from;
    while (span.size() > 0 && isBlank(text[span.to - 1].unicode()))
        --span.to;
    return span;
}

TextSpan lineAt(const QString& text, qsizetype from) {
    TextSpan line{from, from};
    while (line.to < text.size() && !isLineEnd(text[line.to]))
        ++line.to;
    return line;
}

qsizetype after(const QString& text, TextSpan line) {
    return line.to + (QStringView(text).sliced(line.to).startsWith(u"\r\n") ? 2 : 1);
}

std::vector<TextSpan> linesOf(const QString& text) {
    std::vector<TextSpan> lines;
    for (qsizetype from = 0; from <= text.size(); from = after(text, lines.back()))
        lines.push_back(lineAt(text, from));
    return lines;
}

} // namespace cubewright::twisty
