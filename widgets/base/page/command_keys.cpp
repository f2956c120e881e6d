#include "base/page/command_keys.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWidget>

namespace cubewright {
namespace {

/// It filters for the whole application, since fields come and go.
class CommandPasser : public QObject {
public:
    explicit CommandPasser(QWidget* area) : QObject(area), m_area(area) {}

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || !m_area->isAncestorOf(qobject_cast<QWidget*>(watched)))
            return false;
        const auto* keys = static_cast<QKeyEvent*>(event);
        // On X11 a field also takes these for the editing keys of Emacs.
        constexpr std::array commands{Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_E, Qt::CTRL | Qt::Key_K};
        return keys->matches(QKeySequence::Undo) || keys->matches(QKeySequence::Redo) ||
               std::ranges::count(commands, keys->keyCombination()) > 0;
    }

private:
    QWidget* m_area;
};

} // namespace

void leaveCommandsToWindow(QWidget* area) {
    QCoreApplication::instance()->installEventFilter(new CommandPasser(area));
}

} // namespace cubewright
