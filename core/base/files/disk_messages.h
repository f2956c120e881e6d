#pragma once

#include "base/files/disk_error.h"

namespace cubewright {

struct KeptCopy;

/// Names the file and the cause.
QString sentence(const DiskError& error);
QString sentence(const KeptCopy& kept);
/// The cause alone.
QString reasonOf(const DiskError& error);

} // namespace cubewright
