#include "messages/language.h"
#include "suites.h"
#include "viewport/opengl.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Qt's file dialog keeps its state among the user's settings.
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toLocal8Bit());
    qputenv("XDG_CACHE_HOME", settings.path().toLocal8Bit());
    // The tests' own X server, even on a Wayland desktop.
    qputenv("QT_QPA_PLATFORM", "xcb");
    QApplication::setDesktopSettingsAware(false);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    cubewright::chooseRenderer();

    const QApplication application(argc, argv);
    cubewright::installLanguage();
    return cubewright::testing::runSuites(QApplication::arguments());
}
