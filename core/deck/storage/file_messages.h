#pragma once

#include "base/files/disk_messages.h"
#include "deck/storage/file_error.h"

namespace cubewright {

/// Names the file, the place and the cause.
QString sentence(const FileError& error);

} // namespace cubewright
