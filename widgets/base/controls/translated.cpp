#include "base/controls/translated.h"

#include "base/controls/widget_events.h"

namespace cubewright {

void keepTranslated(QWidget* widget, std::function<void()> setTexts) {
    nowAndUpon(QEvent::LanguageChange, widget, std::move(setTexts));
}

} // namespace cubewright
