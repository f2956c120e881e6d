#include "base/stage/opengl.h"
#include "base/translation/language.h"
#include "support/suites.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // The window keeps its layout and its recovery copies among the user's files.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
        qputenv(folder, home.path().toLocal8Bit());
    QApplication::setOrganizationName(QStringLiteral("Cubewright"));
    qunsetenv("USER"); // It would stand in the field for a tester's name.
    // The tests' own X server, even on a Wayland desktop.
    qputenv("QT_QPA_PLATFORM", "xcb");
    QApplication::setDesktopSettingsAware(false);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    cubewright::chooseRenderer();

    const QApplication application(argc, argv);
    cubewright::installLanguage();
    QSettings().setValue("cube/buildTables", false);
    return cubewright::testing::runSuites(QApplication::arguments());
}
