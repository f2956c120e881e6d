#pragma once

#include "deck/deck.h"
#include "exchange/csv_writer.h"
#include "support/job.h"

namespace cubewright {

/// A header, and a row with the figures of each task, which it solves. Empty if the job is stopped.
QByteArray tasksCsv(const Deck& deck, CsvStyle style, const Job& job);

} // namespace cubewright
