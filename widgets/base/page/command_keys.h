#pragma once

class QWidget;

namespace cubewright {

/// Lets the window's shortcuts pass all text fields in `area`. A field that commits as the user types needs no history
/// of its own.
void leaveCommandsToWindow(QWidget* area);

} // namespace cubewright
