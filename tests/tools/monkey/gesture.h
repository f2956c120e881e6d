#pragma once

#include "base/support/random.h"

#include <QPointer>
#include <QWidget>

#include <functional>

namespace cubewright::monkey {

/// One event. Any of them may open a dialog and not return until it is answered, so each is sent on its own.
struct Step {
    std::function<void()> send;
    /// It lets go of a button, so it is sent also when something has come in the way.
    bool releases = false;
};

/// One action of a user.
struct Gesture {
    QString description;
    QList<Step> steps;
};

Gesture& operator<<(Gesture& gesture, const Gesture& next);

/// These go to the window under the point, as the window system's events do. The points are the widget's own.
Gesture click(QWidget& widget, QPoint point, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
Gesture doubleClick(QWidget& widget, QPoint point);
Gesture hover(QWidget& widget, QPoint point);
Gesture drag(QWidget& widget, const QList<QPoint>& path, Qt::MouseButton button = Qt::LeftButton);
Gesture scroll(QWidget& widget, QPoint point, int notches, Qt::KeyboardModifiers modifiers);
/// These go to whatever has the focus in the widget's window.
Gesture press(QWidget& widget, QKeyCombination keys);
Gesture type(QWidget& widget, const QString& text);

/// A `Random` for choosing.
class Whim : public Random {
public:
    using Random::Random;

    bool oneIn(int times) { return below(times) == 0; }
    int between(int lowest, int highest) { return lowest + static_cast<int>(below(highest - lowest + 1)); }
    QPoint within(const QRect& area) {
        return {between(area.left(), area.right()), between(area.top(), area.bottom())};
    }
    template <typename Items>
    auto among(const Items& items) {
        return items[below(std::size(items))];
    }
};

} // namespace cubewright::monkey
