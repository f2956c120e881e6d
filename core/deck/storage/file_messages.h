#pragma once

#include "deck/storage/file_error.h"
#include "base/files/disk_messages.h"

namespace cubewright {

/// Names the file, the place and the cause.
QString sentence(const FileError& error);

} // namespace cubewright
