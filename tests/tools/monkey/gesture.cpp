#include "gesture.h"

#include <QGuiApplication>
#include <QTest>
#include <QWheelEvent>
#include <QWindow>

namespace cubewright::monkey {
namespace {

using namespace Qt::StringLiterals;

/// A 3D view is a window of its own, inside the widget's.
QWindow* windowAt(const QWidget& widget, QPoint global) {
    QWindow* top = widget.window()->windowHandle();
    for (QWindow* window : QGuiApplication::allWindows()) {
        if (window->inherits("Qt3DExtras::Qt3DWindow") && window->isVisible() && top->isAncestorOf(window) &&
            QRect({}, window->size()).contains(window->mapFromGlobal(global)))
            return window;
    }
    return top;
}

/// The mouse, for one gesture. Its events stay with the window where it began.
class Mouse {
public:
    Mouse(const QWidget& widget, QPoint start)
        : m_window(windowAt(widget, widget.mapToGlobal(start))),
          m_offset(m_window->mapFromGlobal(widget.mapToGlobal(QPoint()))) {}

    Step step(QTest::MouseAction action, QPoint point, Qt::MouseButton button = Qt::NoButton,
              Qt::KeyboardModifiers modifiers = {}) const {
        const auto send = [=, window = m_window, place = point + m_offset] {
            // A button must come up even if its window has gone.
            QWindow* target = window != nullptr ? window.get() : QGuiApplication::topLevelWindows().value(0);
            if (target == nullptr || (target != window && action != QTest::MouseRelease))
                return;
            // Qt Test warns of a point outside the window, and takes 0, 0 for its middle.
            const QPoint inside(qBound(1, place.x(), target->width() - 1), qBound(1, place.y(), target->height() - 1));
            QTest::mouseEvent(action, target, button, modifiers, inside);
        };
        return {send, action == QTest::MouseRelease};
    }

    Step wheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers) const {
        return {[=, window = m_window, place = point + m_offset] {
            if (window == nullptr)
                return;
            QWheelEvent event(place, window->mapToGlobal(place), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                              Qt::NoButton, modifiers, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(window, &event);
        }};
    }

private:
    QPointer<QWindow> m_window;
    QPoint m_offset;
};

QString textOf(QPoint point) {
    return u"%1,%2"_s.arg(point.x()).arg(point.y());
}

Step keyStep(const QWidget& widget, QKeyCombination keys, const QString& text) {
    return {[=, window = QPointer(widget.window()->windowHandle())] {
        if (window != nullptr)
            QTest::sendKeyEvent(QTest::Press, window, keys.key(), text, keys.keyboardModifiers());
        if (window != nullptr)
            QTest::sendKeyEvent(QTest::Release, window, keys.key(), text, keys.keyboardModifiers());
    }};
}

} // namespace

Gesture& operator<<(Gesture& gesture, const Gesture& next) {
    gesture.description += u", "_s + next.description;
    gesture.steps += next.steps;
    return gesture;
}

Gesture click(QWidget& widget, QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const Mouse mouse(widget, point);
    return {(button == Qt::LeftButton ? u"click "_s : u"right-click "_s) + textOf(point),
            {mouse.step(QTest::MouseMove, point), mouse.step(QTest::MousePress, point, button, modifiers),
             mouse.step(QTest::MouseRelease, point, button, modifiers)}};
}

Gesture doubleClick(QWidget& widget, QPoint point) {
    return {u"double-click "_s + textOf(point), {Mouse(widget, point).step(QTest::MouseDClick, point, Qt::LeftButton)}};
}

Gesture hover(QWidget& widget, QPoint point) {
    return {u"point at "_s + textOf(point), {Mouse(widget, point).step(QTest::MouseMove, point)}};
}

Gesture drag(QWidget& widget, const QList<QPoint>& path, Qt::MouseButton button) {
    const Mouse mouse(widget, path.front());
    Gesture gesture{u"drag %1 to %2"_s.arg(textOf(path.front()), textOf(path.back())),
                    {mouse.step(QTest::MousePress, path.front(), button)}};
    for (const QPoint point : path.mid(1))
        gesture.steps << mouse.step(QTest::MouseMove, point);
    gesture.steps << mouse.step(QTest::MouseRelease, path.back(), button);
    return gesture;
}

Gesture scroll(QWidget& widget, QPoint point, int notches, Qt::KeyboardModifiers modifiers) {
    return {u"scroll %1 at %2"_s.arg(notches).arg(textOf(point)),
            {Mouse(widget, point).wheel(point, notches, modifiers)}};
}

Gesture press(QWidget& widget, QKeyCombination keys) {
    const bool types = keys.key() <= Qt::Key_AsciiTilde && keys.keyboardModifiers() == Qt::NoModifier;
    return {u"press "_s + QKeySequence(keys).toString(),
            {keyStep(widget, keys, types ? QString(QChar(keys.key()).toLower()) : QString())}};
}

Gesture type(QWidget& widget, const QString& text) {
    Gesture gesture{u"type \"%1\""_s.arg(text.left(60))};
    // A long text comes at once, as from an input method.
    if (text.size() > 12) {
        gesture.steps << keyStep(widget, Qt::Key_unknown, text);
        return gesture;
    }
    for (const char32_t letter : text.toUcs4())
        gesture.steps << keyStep(widget, static_cast<Qt::Key>(QChar::toUpper(letter)), QString::fromUcs4(&letter, 1));
    return gesture;
}

} // namespace cubewright::monkey
