#pragma once

#include <QStringList>

namespace cubewright {

/// For a sentence: the first few names, and how many others there are.
QString firstFewOf(QStringList names);

} // namespace cubewright
