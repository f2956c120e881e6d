#pragma once

#include <QObject>

class QAction;

namespace cubewright {

/// Opens the manual at what the user is looking at: on the command, and on its key in a dialog, where the window's
/// shortcuts do not reach.
class ContextHelp : public QObject {
public:
    ContextHelp(QWidget* window, const QAction* command);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openFor(QWidget* owner) const;

    QWidget* m_window;
};

} // namespace cubewright
