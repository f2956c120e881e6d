#include "base/translation/language.h"
#include "support/suites.h"

#include <QGuiApplication>
#include <QTemporaryDir>

#ifdef __SANITIZE_THREAD__
/// Qt is not built with the sanitiser, which so cannot see that Qt Test has waited for its watchdog thread.
extern "C" const char* __tsan_default_suppressions() {
    return "race:QWaitCondition::~QWaitCondition\n"
           "called_from_lib:libQt6Test.so.6\n";
}
#endif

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
