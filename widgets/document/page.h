#pragma once

#include "document/command_keys.h"

#include <QWidget>

namespace cubewright {

using ActionGroups = QList<QList<QAction*>>;

/// One page of the studio's window. It exists also while no deck is open, and starts no work while it is hidden.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(QWidget* parent = nullptr) : QWidget(parent) { leaveCommandsToWindow(this); }

    /// The window puts these into its menus while the page is shown, so their shortcuts work only then.
    virtual ActionGroups editActions() const { return {}; }
    virtual ActionGroups viewActions() const { return {}; }
    /// Stops what it is working out, and keeps what it has found.
    virtual void cancelJobs() {}

signals:
    /// For the status bar.
    void told(const QString& news);
    /// For the banner.
    void failed(const QString& heading, const QString& reason);
};

} // namespace cubewright
