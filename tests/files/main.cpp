#include "messages/language.h"
#include "suites.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    cubewright::installLanguage(QLocale::English);
    return cubewright::testing::runSuites(QCoreApplication::arguments());
}
