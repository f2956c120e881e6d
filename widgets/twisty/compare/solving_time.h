#pragma once

#include <QString>

namespace cubewright {

/// "0.4 ms", "31 ms" or "2.5 s".
QString solvingTime(double milliseconds);

} // namespace cubewright
