#pragma once

#include "twisty/state/solution.h"

#include <QColor>
#include <QString>

namespace cubewright {

/// Of the solver's bar and its points. It shows on light and on dark.
QColor solverColour(twisty::Algorithm algorithm);
/// "0.4 ms", "31 ms" or "2.5 s".
QString solvingTime(double milliseconds);

} // namespace cubewright
