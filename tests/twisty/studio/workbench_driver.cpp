#include "twisty/studio/workbench_driver.h"

#include "twisty/state/notation.h"
#include "twisty/view/cube_view.h"
#include "twisty/workbench/solve_panel.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>

#include <algorithm>

namespace cubewright::testing {

WorkbenchDriver::FreshSettings::FreshSettings() {
    QSettings settings;
    settings.remove("cube");
    settings.setValue("cube/buildTables", false);
}

WorkbenchDriver::WorkbenchDriver() : Hands(&page) {
    showAsPage();
    page.setFocus();
}

CubeView& WorkbenchDriver::view() {
    return part<CubeView>();
}

bool WorkbenchDriver::comesToDraw(const twisty::Facelets& wanted) {
    if (!eventually([this] { return view().queue().waiting() == 0 && view().scene().twist.degrees == 0; }))
        return false;
    const CubeScene scene = view().scene();
    return std::ranges::equal(scene.stickers, wanted, {}, &Sticker::colour,
                              [&](twisty::Face face) { return scene.scheme.colour(face); });
}

void WorkbenchDriver::scramble(const char* seed) {
    type("scrambleSeed", seed);
    QTest::keyClick(&part("scrambleSeed"), Qt::Key_Return);
    QVERIFY(eventually([&] { return track().kind == Track::Kind::Scramble && track().scramble->seed == seed; }));
}

void WorkbenchDriver::enter(const QString& text) {
    part<QPlainTextEdit>("cubeText").setPlainText(text);
    QTest::keyClick(&part("cubeText"), Qt::Key_Return);
}

void WorkbenchDriver::solve(twisty::Algorithm algorithm) {
    chooseSolver(algorithm);
    // However slow the machine is, time must not run out.
    part<QSpinBox>("mostSeconds").setValue(patience / 1000);
    click("solveButton");
    QVERIFY(eventually([this] { return !part<SolvePanel>().isSolving(); }));
}

void WorkbenchDriver::chooseSolver(twisty::Algorithm algorithm) {
    part<QComboBox>("solver").setCurrentIndex(static_cast<int>(listIndexOf(algorithm)));
}

void WorkbenchDriver::showTab(int index) {
    part<QTabWidget>("cubeTabs").setCurrentIndex(index);
}

twisty::Facelets cubeAfter(const char* moves) {
    return applyAll(twisty::faceletsOf(), *twisty::parseTurns(moves));
}

} // namespace cubewright::testing
