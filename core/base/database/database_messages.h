#pragma once

#include "base/database/database_error.h"

#include <QString>

namespace cubewright {

/// Names the file, the cause and what to do.
QString sentence(const DatabaseError& error);

} // namespace cubewright
