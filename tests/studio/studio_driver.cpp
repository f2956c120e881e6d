#include "studio_driver.h"

#include "solutions/solution_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTimer>

namespace cubewright::testing {

StudioDriver::StudioDriver() {
    window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&window, 120'000));
}

QString StudioDriver::textOf(const char* label) {
    return part<QLabel>(label).text();
}

QString StudioDriver::complaint() {
    return part<QLabel>("bannerText").isVisible() ? textOf("bannerText") : QString();
}

void StudioDriver::trigger(const char* action) {
    QVERIFY2(part<QAction>(action).isEnabled(), action);
    part<QAction>(action).trigger();
}

void StudioDriver::press(QKeyCombination keys) {
    // No window manager does this here, and shortcuts need it.
    window.activateWindow();
    QVERIFY(eventually([this] { return window.isActiveWindow(); }));
    QTest::keyClick(window.windowHandle(), keys.key(), keys.keyboardModifiers());
}

void StudioDriver::openSet(const char* name) {
    QVERIFY(window.files().openSet(QString::fromUtf8(name)));
}

void StudioDriver::startGenerating(const char* seed) {
    auto& field = part<QLineEdit>("seed");
    field.selectAll();
    QTest::keyClicks(&field, QString::fromUtf8(seed));
    QTest::keyClick(&field, Qt::Key_Return);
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

void StudioDriver::willAnswer(QMessageBox::StandardButton button) {
    whenAsked([button](QWidget* dialog) {
        auto* question = qobject_cast<QMessageBox*>(dialog);
        if (question != nullptr)
            question->button(button)->click();
        return question != nullptr;
    });
}

void StudioDriver::willChooseFile(const QString& path) {
    whenAsked([path](QWidget* dialog) {
        if (qobject_cast<QFileDialog*>(dialog) == nullptr)
            return false;
        auto* name = dialog->findChild<QLineEdit*>(QStringLiteral("fileNameEdit"));
        name->setText(path);
        QTest::keyClick(name, path.isEmpty() ? Qt::Key_Escape : Qt::Key_Return);
        return true;
    });
}

void StudioDriver::whenAsked(std::function<bool(QWidget*)> answer) {
    auto* poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, answer = std::move(answer)] {
        if (answer(QApplication::activeModalWidget()))
            poll->stop();
    });
    poll->start(10);
}

bool eventually(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 120'000);
}

} // namespace cubewright::testing
