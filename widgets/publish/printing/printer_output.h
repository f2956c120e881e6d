#pragma once

#include "base/support/job.h"
#include "publish/print/print_options.h"
#include "publish/print/print_run.h"

class QPrinter;

namespace cubewright {

/// Offers the options' paper and duplex edge to the print dialog.
void preset(QPrinter& printer, const PrintOptions& options, bool isTwoSided);
/// The options, with the paper and the duplex edge that the dialog has left. Nothing for paper but A4 and Letter.
std::optional<PrintOptions> asChosenFor(const QPrinter& printer, PrintOptions options);
/// At true scale, from any thread. False if the printer failed; after a stop its job is withdrawn.
bool sendTo(QPrinter& printer, const PrintRun& run, const Job& job);

} // namespace cubewright
