#include "window/context_help.h"

#include "base/help/help_topic.h"
#include "base/help/help_window.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QKeyEvent>

namespace cubewright {
ContextHelp::ContextHelp(QWidget* window, const QAction* command) : QObject(window), m_window(window) {
    connect(command, &QAction::triggered, this, [this] { openFor(m_window); });
    QCoreApplication::instance()->installEventFilter(this);
}

bool ContextHelp::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType() ||
        !static_cast<QKeyEvent*>(event)->matches(QKeySequence::HelpContents))
        return false;
    auto* dialog = qobject_cast<QDialog*>(static_cast<QWidget*>(watched)->window());
    if (dialog != nullptr)
        openFor(dialog);
    return dialog != nullptr;
}

void ContextHelp::openFor(QWidget* owner) const {
    HelpWindow::open(topicInView(*m_window), owner);
}

} // namespace cubewright
