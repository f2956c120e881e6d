#include "base/translation/pseudo_language.h"

#include "base/translation/catalogue.h"

#include <QRegularExpression>
#include <QSet>

namespace cubewright {
namespace {

QString accented(QStringView text) {
    constexpr QStringView plain = u"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr QStringView marked = u"áƀçđéƒğĥíĵķļɱñöƥɋŕšţüṽŵẋýžÅƁÇĐÉƑĞĤÍĴĶĻṀÑÖƤǪŔŠŢÜṼŴẊÝŽ";
    QString result;
    for (const QChar letter : text) {
        const qsizetype place = plain.indexOf(letter);
        result += QString(QStringView(u"aeiou").contains(letter) ? 2 : 1, place < 0 ? letter : marked[place]);
    }
    return result;
}

QString disguised(QString text) {
    // What the program or Qt acts on: placeholders, the key of a menu, markup and the patterns of a file dialog.
    static const QRegularExpression mark(QStringLiteral(R"(%L?n|%L\d|%[pvm]|&\w+;|&\w|<[^<>]+>)"));
    static const QRegularExpression patterns(QStringLiteral(R"( \(\*[^()]*\)$)"));
    constexpr QChar rightToLeft(0x200f);
    const QString ending = patterns.match(text).captured();
    text.chop(ending.size());
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text)) {
        result += accented(QStringView(text).sliced(done, match.capturedStart() - done)) + match.captured();
        done = match.capturedEnd();
    }
    return rightToLeft + (u'[' + result + accented(QStringView(text).sliced(done)) + u']') + ending;
}

class Disguiser : public QTranslator {
public:
    Disguiser() {
        for (const CatalogueEntry& entry : emptyCatalogue().entries)
            m_known.insert({entry.context.toUtf8(), entry.source.toUtf8(), entry.disambiguation.toUtf8()});
    }

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override {
        // Qt reads the names of keys back, and asks for the direction as if it were a text.
        const bool isQts = QByteArrayView(context).startsWith('Q') && qstrcmp(context, "QShortcut") != 0 &&
                           qstrcmp(source, "QT_LAYOUT_DIRECTION") != 0;
        // A text that lupdate misses, or files under another context, stays English in every language.
        if (!isQts && !m_known.contains({context, source, disambiguation}))
            return {};
        const QString english = m_english.words->translate(context, source, disambiguation, count);
        return disguised(english.isEmpty() ? QString::fromUtf8(source) : english);
    }

private:
    QSet<QByteArrayList> m_known;
    Language m_english = builtInLanguage(QStringLiteral("en"));
};

} // namespace

Language pseudoLanguage() {
    return {QStringLiteral("en"), std::make_shared<Disguiser>(), Qt::RightToLeft};
}

} // namespace cubewright
