#pragma once

#include <QEvent>

#include <functional>

class QWidget;

namespace cubewright {

/// Calls `react` now, and again whenever the widget gets an event of this type.
void nowAndUpon(QEvent::Type type, QWidget* widget, std::function<void()> react);

} // namespace cubewright
