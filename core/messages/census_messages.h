#pragma once

#include "census/census.h"
#include "storage/census_file.h"

#include <QString>

namespace cubewright {

QString sentence(const CensusError& error);
QString sentence(const MergeError& error);

} // namespace cubewright
