#pragma once

#include "base/support/job.h"
#include "publish/print/print_error.h"
#include "publish/print/print_run.h"

namespace cubewright {

/// The first text on the pages that would come out as boxes. It goes through them without drawing.
std::optional<PrintError> missingFontIn(const std::vector<PrintedPage>& pages, const Job& job);

} // namespace cubewright
