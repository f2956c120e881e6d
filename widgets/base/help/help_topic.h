#pragma once

#include <QWidget>

namespace cubewright {

/// F1 leads to this place in the manual, such as "cube.md#history", while the widget is in view.
void setHelpTopic(QWidget* widget, const char* topic);
/// The same, but only while the widget holds the focus: for one that is in view beside a page.
void setFocusedHelpTopic(QWidget* widget, const char* topic);
/// Dialogs come before the window, and panels before the page that holds them.
QString topicInView(const QWidget& window);

} // namespace cubewright
