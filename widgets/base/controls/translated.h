#pragma once

#include <functional>

class QWidget;

namespace cubewright {

/// Calls `setTexts` now, and again whenever the widget hears that the language has changed.
void keepTranslated(QWidget* widget, std::function<void()> setTexts);

} // namespace cubewright
