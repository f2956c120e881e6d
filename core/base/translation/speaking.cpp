#include "base/translation/speaking.h"

#include "base/translation/catalogue.h"
#include "base/translation/plural_rule.h"

#include <QCoreApplication>
#include <QEvent>
#include <QHash>
#include <QLibraryInfo>
#include <QRegularExpression>

#include <mutex>
#include <shared_mutex>

namespace cubewright {
namespace {

/// The one installed translator. Exchanging what it asks makes the windows change their texts once, where removing and
/// installing three would make them do it six times.
class Speaker : public QTranslator {
public:
    using Sources = std::vector<std::shared_ptr<const QTranslator>>;

    Speaker() : QTranslator(QCoreApplication::instance()) { QCoreApplication::installTranslator(this); }

    /// The old ones end after the lock is given up, since a translator that ends waits for all who are translating.
    void ask(Sources sources) {
        const std::unique_lock lock(m_mutex);
        m_sources.swap(sources);
    }

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override {
        const std::shared_lock lock(m_mutex);
        for (const auto& translator : m_sources) {
            if (QString text = translator->translate(context, source, disambiguation, count); !text.isEmpty())
                return text;
        }
        return {};
    }

private:
    mutable std::shared_mutex m_mutex;
    Sources m_sources;
};

Speaker& speaker() {
    static auto* const installed = new Speaker;
    return *installed;
}

/// The default locale before any language was spoken.
std::optional<QLocale> firstLocale;
/// Every locale that has been the default. Qt exchanges it without a lock, so a job may still be copying an old one.
QList<QLocale> locales;
/// What each text was called in the languages before, with "%n" for a count.
QHash<QString, const CatalogueEntry*> earlierTexts;

void rememberTexts() {
    const std::vector<int> counts = examplesOf(pluralRuleOf(QLocale()));
    for (const CatalogueEntry& entry : emptyCatalogue().entries) {
        for (const int count : entry.isPlural ? counts : std::vector{-1}) {
            QString text = speaker().translate(qUtf8Printable(entry.context), qUtf8Printable(entry.source),
                                               qUtf8Printable(entry.disambiguation), count);
            earlierTexts.insert(
                text.isEmpty() ? entry.source : text.replace(QStringLiteral("%Ln"), QStringLiteral("%n")), &entry);
        }
    }
}

} // namespace

void speak(const Language& language) {
    const QLocale home = homeLocale();
    if (firstLocale)
        rememberTexts();
    else
        firstLocale = home;

    const QLocale locale(language.code);
    auto qtWords = std::make_shared<QTranslator>();
    std::ignore = qtWords->load(locale, QStringLiteral("qtbase"), QStringLiteral("_"),
                                QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    speaker().ask({language.words, qtWords, builtInLanguage(QStringLiteral("en")).words});
    // The user's own way of writing numbers goes with the language that they get without asking.
    const bool isHome = home.language() == locale.language() || languageFor(home).code == language.code;
    locales.append(isHome ? home : locale);
    QLocale::setDefault(locales.back());
    QEvent change(QEvent::LanguageChange);
    QCoreApplication::sendEvent(QCoreApplication::instance(), &change);
}

QLocale homeLocale() {
    return firstLocale ? *firstLocale : QLocale();
}

QString retranslated(const QString& text) {
    static const QRegularExpression number(QStringLiteral("[0-9]+"));
    const QRegularExpressionMatch count = number.match(text);
    const CatalogueEntry* entry = earlierTexts.value(text);
    if (entry == nullptr && count.hasMatch())
        entry = earlierTexts.value(
            QString(text).replace(count.capturedStart(), count.capturedLength(), QStringLiteral("%n")));
    if (entry == nullptr)
        return text;
    return QCoreApplication::translate(qUtf8Printable(entry->context), qUtf8Printable(entry->source),
                                       qUtf8Printable(entry->disambiguation),
                                       !entry->isPlural   ? -1
                                       : count.hasMatch() ? count.captured().toInt()
                                                          : 1);
}

} // namespace cubewright
