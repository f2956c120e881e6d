#pragma once

#include "base/files/disk_error.h"

namespace cubewright {

/// Names the file and the cause.
QString sentence(const DiskError& error);
/// The cause alone.
QString reasonOf(const DiskError& error);

} // namespace cubewright
