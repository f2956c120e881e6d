#pragma once

class QWidget;

namespace cubewright {

/// Lets Undo and Redo pass all text fields in `area`. A field that commits as the user types needs no history of its
/// own.
void leaveUndoToWindow(QWidget* area);

} // namespace cubewright
