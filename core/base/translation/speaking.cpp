#include "base/translation/speaking.h"

#include <QCoreApplication>
#include <QEvent>
#include <QLibraryInfo>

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

} // namespace

void speak(const Language& language) {
    const QLocale home = homeLocale();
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

} // namespace cubewright
