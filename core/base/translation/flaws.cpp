#include "base/translation/flaws.h"

#include <QRegularExpression>

namespace cubewright {
namespace {

/// %L1 is %1 in the locale's digits, and either will do.
QStringList marksOf(const QString& text) {
    static const QRegularExpression mark(QStringLiteral(R"(%L?(?:\d\d?|n)|\[\*\]|\*\.[a-z]+)"));
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks.append(match.captured().remove(u'L'));
    return marks;
}

} // namespace

std::optional<TranslationFlaw> flawOf(const CatalogueEntry& entry, int pluralForms) {
    using enum TranslationFlaw::Kind;
    const auto flaw = [&](TranslationFlaw::Kind kind, const QString& mark) {
        return TranslationFlaw{kind, mark, pluralForms, entry.line, entry.source};
    };
    const QString allForms = entry.forms.join(u' ');
    if (allForms.trimmed().isEmpty())
        return std::nullopt;
    if (entry.isPlural && entry.forms.size() != pluralForms)
        return flaw(WrongFormCount, {});

    const QStringList wanted = marksOf(entry.source);
    const auto isCount = [&](const QString& mark) { return entry.isPlural && mark == u"%n"; };
    const bool mayLackCount = marksOf(allForms).contains(u"%n") || entry.forms.contains(u"");
    for (const QString& form : entry.forms) {
        if (form.isEmpty())
            continue;
        const QStringList found = marksOf(form);
        for (const QString& mark : wanted) {
            if (!found.contains(mark) && !(isCount(mark) && mayLackCount))
                return flaw(LacksMark, mark);
        }
        for (const QString& mark : found) {
            if (!wanted.contains(mark) && !isCount(mark))
                return flaw(HasStrayMark, mark);
        }
    }
    return std::nullopt;
}

} // namespace cubewright
