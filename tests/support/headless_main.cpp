#include "messages/language.h"
#include "suites.h"

#include <QGuiApplication>
#include <QTemporaryDir>

// The linker takes this for every test program that has no `main` of its own.
int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
        qputenv(folder, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    cubewright::installLanguage(QLocale::English);
    return cubewright::testing::runSuites(QCoreApplication::arguments());
}
