#pragma once

#include "census/census.h"

#include <QString>

namespace cubewright {

QString sentence(const CensusError& error);

} // namespace cubewright
