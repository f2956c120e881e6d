#pragma once

class QWidget;

namespace cubewright {

/// Qt's Fusion style outlines text fields, check boxes and radio buttons in a shade of the window's colour, which is
/// lost on a dark base. This keeps the outlines visible for all such controls that `parent` has now.
void keepOutlinesVisible(const QWidget* parent);

} // namespace cubewright
