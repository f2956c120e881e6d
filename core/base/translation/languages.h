#pragma once

#include <QLocale>
#include <QTranslator>

#include <memory>
#include <optional>

namespace cubewright {

/// A language that the programs can speak or print.
struct Language {
    QString code;                             ///< such as "de" or "zh_TW"
    std::shared_ptr<const QTranslator> words; ///< what it lacks stays English
    Qt::LayoutDirection direction = Qt::LeftToRight;
};

/// The codes of the languages that are compiled in.
QStringList builtInLanguages();
/// Takes any spelling, so "de_AT" gives German and "zh_HK" Traditional Chinese. English stands in for all others.
Language builtInLanguage(const QString& name);
/// The first of the locale's preferred languages that is built in, or else English.
Language languageFor(const QLocale& locale);
/// In the language itself.
QString nameOfLanguage(const QString& code);

/// A translator's file, which cards can be printed in while it is open.
void setOwnLanguage(std::optional<Language> language);
std::optional<Language> ownLanguage();
/// The translator's own if the name means that, and else a built-in one.
Language languageNamed(const QString& name);

} // namespace cubewright
