#pragma once

#include "base/support/job.h"
#include "base/support/result.h"
#include "deck/model/deck.h"
#include "deck/storage/file_error.h"

#include <QByteArray>

namespace cubewright {

enum class Compression : std::uint8_t { Gzip, None };

/// A BurrTools file with a problem for each task. An error names the card or the piece, and leaves its `path` to
/// the caller. Empty if the job is stopped.
Result<QByteArray, FileError> xmpuzzleOf(const Deck& deck, Compression compression, const Job& job);

} // namespace cubewright
