#pragma once

#include "deck/document/recovery.h"

class QWidget;

namespace cubewright {

/// Asks about each copy that a crashed studio left, until one is restored. Returns why that failed, if it did.
std::optional<FileError> offerRecovery(Recovery& recovery, QWidget* window);

} // namespace cubewright
