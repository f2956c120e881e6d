#pragma once

#include <QList>
#include <QString>
#include <QTextFormat>

class QTextBlock;
class QTextDocument;

// The pages of docs/, which are compiled in. A topic is a link as those pages write it, such as "studio.md#cards".

namespace cubewright::manual {

inline const QString frontPage = QStringLiteral("README.md");

struct Section {
    QString topic;
    QString title;
    QString text;
};

struct Chapter {
    QString group; ///< the heading that the front page lists it under
    QString title;
    QString page;
    QList<Section> sections; ///< the first is what stands before any subheading

    bool mentions(const QString& words) const;
};

/// The front page, and then the pages that it lists, in its order.
const QList<Chapter>& chapters();

QString pageOf(const QString& topic);
/// Empty for the top of a page.
QString anchorOf(const QString& topic);
/// The resource of a page or a picture.
QString pathOf(const QString& name);
bool hasPage(const QString& page);

/// Replaces the document's content. A page that is not Markdown becomes a listing.
void read(const QString& page, QTextDocument& document);
/// What a link calls this heading, by the rule of the usual Markdown viewers.
QString anchorFor(const QTextBlock& heading);

/// Characters of one format.
struct Run {
    int start;
    int length;
    QTextCharFormat format;
};

/// A copy, so the document may be restyled meanwhile.
QList<Run> runsOf(const QTextBlock& block);

} // namespace cubewright::manual
