#include "support/studio/studio_driver.h"

#include "deck/solutions/solution_panel.h"

#include <QSettings>
#include <QTest>

namespace cubewright::testing {

FreshSettings::FreshSettings() {
    QSettings().clear();
    QSettings().setValue("cube/buildTables", false);
}

StudioDriver::StudioDriver() : Hands(&window) {
    show();
}

QString StudioDriver::complaint() {
    return part("bannerText").isVisible() ? textOf("bannerText") : QString();
}

void StudioDriver::openSet(const char* name) {
    QVERIFY(window.files().openSet(QString::fromUtf8(name)));
    QCoreApplication::processEvents(); // The window turns to its pages.
}

void StudioDriver::startGenerating(const char* seed) {
    type("seed", seed);
    QTest::keyClick(&part("seed"), Qt::Key_Return);
}

void StudioDriver::generateStarter() {
    openSet("starter");
    startGenerating("one");
    settle();
    QVERIFY(!deck().cards.empty());
}

void StudioDriver::settle() {
    QVERIFY(eventually(
        [this] { return !window.jobs().runner().isRunning() && !part<SolutionPanel>().search().isRunning(); }));
}

} // namespace cubewright::testing
