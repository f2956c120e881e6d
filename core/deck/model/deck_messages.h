#pragma once

#include "deck/model/problem.h"

#include <QString>

namespace cubewright {

QString sentence(const NoSolution& reason);
/// Without the card and the task, which a report shows beside it.
QString sentence(const Problem& problem);

} // namespace cubewright
