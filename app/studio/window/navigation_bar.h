#pragma once

#include <QWidget>

namespace cubewright {

/// A narrow column with a button for each action: the pages at the top, and one more at the bottom.
/// A button is as visible as its action. A number above zero in an action's data is shown beside its icon.
class NavigationBar : public QWidget {
    Q_OBJECT

public:
    NavigationBar(const QList<QAction*>& pages, QAction* last);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace cubewright
