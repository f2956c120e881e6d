#pragma once

#include "deck/generator/refusal.h"

#include <QString>

namespace cubewright {

/// A line each for the rule that binds, the tasks that exist, what to loosen, and whether it is proved.
QString sentence(const Refusal& refusal);

} // namespace cubewright
