#pragma once

#include "game/lan/lan_error.h"

namespace cubewright {

QString sentence(const LanError& error);

} // namespace cubewright
