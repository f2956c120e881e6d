#pragma once

#include "base/files/csv_writer.h"
#include "base/support/job.h"
#include "deck/model/deck.h"
#include "puzzle/packing/steps.h"

namespace cubewright {

/// A header, and a row with the figures of each task, which it solves within the steps. Empty if the job is stopped.
QByteArray tasksCsv(const Deck& deck, CsvStyle style, const Job& job, std::uint64_t steps = defaultSteps);

} // namespace cubewright
