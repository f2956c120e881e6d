#pragma once

#include "print/print_error.h"

#include <QString>

namespace cubewright {

QString sentence(const PrintError& error);

} // namespace cubewright
