#include "controls/translated.h"

#include <QEvent>
#include <QWidget>

namespace cubewright {
namespace {

class LanguageListener : public QObject {
public:
    LanguageListener(QWidget* widget, std::function<void()> setTexts)
        : QObject(widget), m_setTexts(std::move(setTexts)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange)
            m_setTexts();
        return false;
    }

private:
    std::function<void()> m_setTexts;
};

} // namespace

void keepTranslated(QWidget* widget, std::function<void()> setTexts) {
    setTexts();
    widget->installEventFilter(new LanguageListener(widget, std::move(setTexts)));
}

} // namespace cubewright
