#include "monkey.h"

#include "deck/storage/deck_file.h"
#include "sandbox.h"
#include "window/main_window.h"
#include "window/theme.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QSettings>
#include <QThread>
#include <QWindow>

#include <cstdio>

namespace cubewright::monkey {
namespace {

using namespace Qt::StringLiterals;

QWidget& frontOf(QWidget& window) {
    for (QWidget* front : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (front != nullptr)
            return *front;
    }
    // A window that is not modal, such as the manual, is worked until it is closed.
    for (QWidget* other : QApplication::topLevelWidgets()) {
        const bool isWindow = other->windowType() == Qt::Window || other->windowType() == Qt::Dialog;
        if (other != &window && isWindow && other->isVisible())
            return *other;
    }
    return window;
}

/// The leak checker would miss these, as Qt keeps a list of all widgets.
void expectNoWidgets() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    for (const QWidget* widget : QApplication::topLevelWidgets()) {
        if (widget->windowType() != Qt::ToolTip)
            qFatal("%s has outlived the window.", qUtf8Printable(nameOf(*widget)));
    }
}

Gesture closing(QWidget& window) {
    return {u"close the window"_s, {{[&window] { window.windowHandle()->close(); }}}};
}

} // namespace

Monkey::Monkey(const Sandbox& sandbox, std::uint64_t seed, int actions)
    : m_sandbox(sandbox), m_actionsWanted(actions), m_whim(seed), m_whims(m_whim, sandbox),
      m_partner(m_whim, *parseDeck(sandbox.samples()[u"game.cubedeck"_s])), m_log(u"actions.log"_s) {
    if (!m_log.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        qFatal("Cannot write the log.");
}

Monkey::~Monkey() = default;

void Monkey::run() {
    while (m_actionsDone < m_actionsWanted)
        workOneWindow();
    std::printf("Actions: %d, on %lld different controls and commands\n", m_actionsDone, m_whims.variety());
    m_tally.print();
    std::printf("Longest stall: %.1f s of processor time, at %s\n", m_longestStall.count(),
                qUtf8Printable(m_longestStallAt));
    std::fflush(stdout);
}

/// As the studio's `main` does.
void Monkey::workOneWindow() {
    m_sandbox.tidy();
    // Else every window would spend its life on these tables. The menu can still ask for them.
    QSettings().setValue("cube/buildTables", false);
    m_gesture = {u"open a window"_s};
    log(m_gesture.description);
    chooseTheme(chosenTheme());
    m_window = std::make_unique<MainWindow>();
    if (!m_whim.oneIn(6))
        m_window->files().openFileOrSet(m_whim.oneIn(3) ? m_whims.existingFile(u".cubedeck"_s)
                                                        : m_sandbox.desk().filePath(u"game.cubedeck"_s));
    m_window->show();
    QMetaObject::invokeMethod(m_window.get(), &MainWindow::offerRecoveredWork, Qt::QueuedConnection);
    startTimer(0);
    QApplication::exec();

    m_tally.count(u"Windows closed"_s, m_wasBusy ? u"with a job running"_s : u"idle"_s);
    m_gesture = {u"destroy the window"_s};
    log(m_gesture.description);
    m_window.reset();
    expectNoWidgets();
    feedWatchdog();
}

void Monkey::timerEvent(QTimerEvent* event) {
    // A timer does not fire while its own event is under way, which lasts as long as a dialog that it opens.
    killTimer(event->timerId());
    if (!m_window->isVisible())
        return;
    startTimer(2);
    // Qt Test handles events after each of its own.
    const int level = thread()->loopLevel();
    if (level == m_sendingAtLevel)
        return;
    const QScopedValueRollback sending(m_sendingAtLevel, level);
    takeStep();
}

void Monkey::takeStep() {
    QWidget& front = frontOf(*m_window);
    if (&front != m_aimedAt)
        m_gesture.steps.removeIf([](const Step& step) { return !step.releases; });
    // The window waits for a file in a loop that holds back input. A drag has a loop too, and needs the mouse.
    const bool holdsBack = m_sendingAtLevel > 1 && &front == m_window.get();
    if (holdsBack && std::ranges::none_of(m_gesture.steps, &Step::releases))
        return;
    feedWatchdog();
    m_partner.confine(*m_window);
    m_wasBusy = m_tally.isAnyJobRunning();
    if (!m_gesture.steps.isEmpty())
        m_gesture.steps.takeFirst().send();
    else if (m_rest.hasExpired())
        begin(front);
}

void Monkey::begin(QWidget& front) {
    // No window manager does this here, and the focus and shortcuts need it.
    if (front.windowType() != Qt::Popup && QApplication::activeWindow() != &front) {
        front.activateWindow();
        QGuiApplication::sync();
        if (&frontOf(*m_window) != &front || !m_window->isVisible())
            return;
    }
    m_gesture = &front == m_window.get() ? happening() : Gesture();
    if (&front != m_window.get() && front.windowType() != Qt::Popup && m_whim.oneIn(30))
        m_gesture = closing(front);
    if (m_gesture.steps.isEmpty())
        m_gesture = m_whims.next(front);
    m_aimedAt = &front;
    // Mostly at once, while jobs still run; sometimes after they had a chance to end.
    m_rest.setRemainingTime(m_whim.oneIn(12) ? m_whim.between(100, 600) : 0);
    log(u"%1 in %2: %3"_s.arg(++m_actionsDone).arg(nameOf(front), m_gesture.description));
    if (m_whim.oneIn(4))
        m_partner.play();
}

Gesture Monkey::happening() {
    if (m_actionsDone >= m_actionsWanted || m_whim.oneIn(m_tally.isAnyJobRunning() ? 50 : 1000))
        return closing(*m_window);
    if (m_tally.isAnyJobRunning() && m_whim.oneIn(25))
        return press(*m_window, Qt::Key_Escape);
    if (m_whim.oneIn(200))
        return dropFile();
    if (m_whim.oneIn(200))
        return changeFileOnDisk();
    if (m_whim.oneIn(200)) {
        const QSize size(m_whim.between(600, 1380), m_whim.between(400, 880));
        return {u"resize to %1x%2"_s.arg(size.width()).arg(size.height()),
                {{[this, size] { m_window->resize(size); }}}};
    }
    return {};
}

Gesture Monkey::dropFile() {
    const QString path = m_whims.existingFile(u".cubedeck"_s);
    const auto drop = [this, path] {
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QDropEvent release({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
        QCoreApplication::sendEvent(m_window->windowHandle(), &release);
    };
    return {u"drop "_s + m_sandbox.desk().relativeFilePath(path), {{drop}}};
}

Gesture Monkey::changeFileOnDisk() {
    const QString path = m_window->document().path();
    if (!path.startsWith(m_sandbox.desk().path()))
        return {};
    if (m_whim.oneIn(4))
        return {u"remove the deck's file"_s, {{[path] { QFile::remove(path); }}}};
    const QString other = m_whim.among(m_sandbox.samples().keys());
    return {u"write %1 over the deck's file"_s.arg(other),
            {{[=, this] { writeFile(path, m_sandbox.samples()[other]); }}}};
}

void Monkey::feedWatchdog() {
    const Watchdog::Seconds stall = m_watchdog.feed();
    if (stall > std::chrono::seconds(1))
        log(u"stalled for %1 s"_s.arg(stall.count(), 0, 'f', 1));
    if (stall > m_longestStall) {
        m_longestStall = stall;
        m_longestStallAt = u"action %1 (%2)"_s.arg(m_actionsDone).arg(m_gesture.description);
    }
}

void Monkey::log(const QString& line) {
    m_log.write(line.toUtf8() + '\n');
}

} // namespace cubewright::monkey
