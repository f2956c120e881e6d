#pragma once

#include "base/files/kept_copy.h"
#include "command.h"

namespace cubewright::cli {

/// Adds a line for standard error, unless it is empty.
void remark(Outcome& outcome, const QString& text);
/// Also adds the copy to the list "kept" of the JSON.
void remark(Outcome& outcome, const KeptCopy& kept);

} // namespace cubewright::cli
