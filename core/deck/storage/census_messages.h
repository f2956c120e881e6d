#pragma once

#include "deck/census/census.h"
#include "deck/storage/census_file.h"

#include <QString>

namespace cubewright {

QString sentence(const CensusError& error);
QString sentence(const MergeError& error);

} // namespace cubewright
