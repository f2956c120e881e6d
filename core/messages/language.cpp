#include "messages/language.h"

#include <QCoreApplication>
#include <QTranslator>

#include <cmath>

namespace cubewright {

void installLanguage(const QLocale& locale) {
    // The translator installed last is asked first.
    for (const QLocale& language : {QLocale(QLocale::English), locale}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(language, QStringLiteral("cubewright"), QStringLiteral("_"), QStringLiteral(":/i18n")))
            QCoreApplication::installTranslator(translator);
    }
}

QString figure(double value, int mostDecimals) {
    const double scale = std::pow(10, mostDecimals);
    return QLocale().toString(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

} // namespace cubewright
