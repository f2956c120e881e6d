#pragma once

#include <QLocale>
#include <QString>

#include <string_view>

namespace cubewright {

/// Installs the translation for a locale over the English plural forms. Call it once the application object exists.
void installLanguage(const QLocale& locale = {});

/// Text from a deck, which is UTF-8.
inline QString textOf(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// In the user's locale, with no more decimals than it has.
QString figure(double value, int mostDecimals = 2);

} // namespace cubewright
