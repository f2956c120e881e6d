#include "base/translation/language.h"

#include "base/translation/speaking.h"

#include <cmath>

namespace cubewright {

void installLanguage(const QLocale& locale) {
    speak(languageFor(locale));
}

QString figure(double value, int mostDecimals) {
    const double scale = std::pow(10, mostDecimals);
    return QLocale().toString(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

} // namespace cubewright
