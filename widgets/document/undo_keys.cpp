#include "document/undo_keys.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWidget>

namespace cubewright {
namespace {

/// It filters for the whole application, since fields come and go.
class UndoPasser : public QObject {
public:
    explicit UndoPasser(QWidget* area) : QObject(area), m_area(area) {}

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || !m_area->isAncestorOf(qobject_cast<QWidget*>(watched)))
            return false;
        const auto* keys = static_cast<QKeyEvent*>(event);
        return keys->matches(QKeySequence::Undo) || keys->matches(QKeySequence::Redo);
    }

private:
    QWidget* m_area;
};

} // namespace

void leaveUndoToWindow(QWidget* area) {
    QCoreApplication::instance()->installEventFilter(new UndoPasser(area));
}

} // namespace cubewright
