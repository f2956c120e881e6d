#pragma once

#include "base/files/csv_writer.h"
#include "base/support/job.h"
#include "deck/model/deck.h"

namespace cubewright {

/// A header, and a row with the figures of each task, which it solves. Empty if the job is stopped.
QByteArray tasksCsv(const Deck& deck, CsvStyle style, const Job& job);

} // namespace cubewright
