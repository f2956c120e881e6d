#include "base/controls/widget_events.h"

#include <QWidget>

namespace cubewright {
namespace {

class Listener : public QObject {
public:
    Listener(QEvent::Type type, QWidget* widget, std::function<void()> react)
        : QObject(widget), m_type(type), m_react(std::move(react)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == m_type)
            m_react();
        return false;
    }

private:
    QEvent::Type m_type;
    std::function<void()> m_react;
};

} // namespace

void nowAndUpon(QEvent::Type type, QWidget* widget, std::function<void()> react) {
    react();
    widget->installEventFilter(new Listener(type, widget, std::move(react)));
}

} // namespace cubewright
