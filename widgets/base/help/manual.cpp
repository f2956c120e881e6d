#include "base/help/manual.h"

#include <QFile>
#include <QFileInfo>
#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>

namespace cubewright::manual {
namespace {

QList<Section> sectionsOf(const QString& page) {
    QTextDocument document;
    read(page, document);
    QList<Section> sections{{.topic = page}};
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 2)
            sections.append({.topic = page + u'#' + anchorFor(block), .title = block.text()});
        sections.back().text += block.text() + u'\n';
    }
    return sections;
}

/// An entry is a link to a page at the start of a table's cell or a list's item.
QList<Chapter> readChapters() {
    QTextDocument front;
    read(frontPage, front);
    QList<Chapter> found{{.title = front.begin().text(),
                          .page = frontPage,
                          .sections = {{.topic = frontPage, .text = front.toPlainText()}}}};
    QString group;
    for (QTextBlock block = front.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 2)
            group = block.text();
        const QList<Run> runs = runsOf(block);
        const QString page = runs.isEmpty() ? QString() : runs.front().format.anchorHref();
        if (hasPage(page) && std::ranges::count(found, page, &Chapter::page) == 0)
            found.append({group, block.text().left(runs.front().length), page, sectionsOf(page)});
    }
    return found;
}

} // namespace

bool Chapter::mentions(const QString& words) const {
    return std::ranges::any_of(
        sections, [&](const Section& section) { return section.text.contains(words, Qt::CaseInsensitive); });
}

const QList<Chapter>& chapters() {
    static const QList<Chapter> all = readChapters();
    return all;
}

QString pageOf(const QString& topic) {
    return topic.section(u'#', 0, 0);
}

QString anchorOf(const QString& topic) {
    return topic.section(u'#', 1);
}

QString pathOf(const QString& name) {
    return QStringLiteral(":/manual/") + name;
}

bool hasPage(const QString& page) {
    return !page.contains(u'/') && QFileInfo(pathOf(page)).isFile();
}

void read(const QString& page, QTextDocument& document) {
    QFile file(pathOf(page));
    QString text = file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
    if (!page.endsWith(u".md"))
        text = QStringLiteral("# %1\n\n```\n%2```\n").arg(page, text);
    document.setMarkdown(text, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                   QTextDocument::MarkdownNoHTML);
}

QString anchorFor(const QTextBlock& heading) {
    QString anchor = heading.text().toLower().replace(u' ', u'-');
    return anchor.removeIf([](QChar letter) { return !letter.isLetterOrNumber() && letter != u'-' && letter != u'_'; });
}

QList<Run> runsOf(const QTextBlock& block) {
    QList<Run> runs;
    for (auto part = block.begin(); !part.atEnd(); ++part)
        runs.append({part.fragment().position(), part.fragment().length(), part.fragment().charFormat()});
    return runs;
}

} // namespace cubewright::manual
