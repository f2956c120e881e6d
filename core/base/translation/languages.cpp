#include "base/translation/languages.h"

#include <QDir>

#include <mutex>

namespace cubewright {
namespace {

// Cards are painted on other threads.
std::mutex ownMutex;
std::optional<Language> own;

bool readAlike(const QString& one, const QString& other) {
    const QLocale first(one);
    const QLocale second(other);
    return first.language() == second.language() && first.script() == second.script();
}

QString firstBuiltIn(const QStringList& names) {
    const QStringList codes = builtInLanguages();
    for (const QString& name : names) {
        if (codes.contains(name))
            return name;
        for (const QString& code : codes) {
            if (readAlike(name, code))
                return code;
        }
    }
    return QStringLiteral("en");
}

} // namespace

QStringList builtInLanguages() {
    QStringList codes;
    for (const QFileInfo& file : QDir(QStringLiteral(":/i18n")).entryInfoList(QDir::Files))
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

Language builtInLanguage(const QString& name) {
    const QString code = firstBuiltIn({name});
    auto words = std::make_shared<QTranslator>();
    std::ignore = words->load(QStringLiteral(":/i18n/cubewright_%1.qm").arg(code));
    return {code, std::move(words), QLocale(code).textDirection()};
}

Language languageFor(const QLocale& locale) {
    return builtInLanguage(firstBuiltIn(locale.uiLanguages()));
}

QString nameOfLanguage(const QString& code) {
    const QLocale locale(code);
    if (locale.language() == QLocale::C)
        return code;
    // Qt's name for it is "American English".
    return locale.language() == QLocale::English ? QStringLiteral("English") : locale.nativeLanguageName();
}

void setOwnLanguage(std::optional<Language> language) {
    const std::scoped_lock lock(ownMutex);
    own = std::move(language);
}

std::optional<Language> ownLanguage() {
    const std::scoped_lock lock(ownMutex);
    return own;
}

Language languageNamed(const QString& name) {
    const std::optional<Language> language = ownLanguage();
    return language && readAlike(language->code, name) ? *language : builtInLanguage(name);
}

} // namespace cubewright
