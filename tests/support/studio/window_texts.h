#pragma once

#include <QStringList>

class QWidget;

namespace cubewright::testing {

/// Whatever a user can read or hear of the window as it is now: what it paints, its tips, lists and menus, and its
/// names for screen readers. Each text follows the name of its widget and a tab.
QStringList textsOf(QWidget& window);

} // namespace cubewright::testing
