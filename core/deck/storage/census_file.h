#pragma once

#include "deck/census/census.h"
#include "deck/storage/file_error.h"

#include <QStringList>

namespace cubewright {

/// A shard's figures, and what they are figures of. A whole census is shard 1 of 1.
struct CensusRecord {
    std::string tier;
    std::string fingerprint;
    Shard shard;
    Census census;
};

/// A hash of all that decides a shard's figures, apart from the shard itself. Names, colours, cards, the order of the
/// pieces and the way that they are drawn do not change it.
std::string censusFingerprint(const DeckIndex& index, const Tier& tier);

/// Why some files do not make one whole census.
struct MergeError {
    enum class Cause : std::uint8_t {
        NoFiles,
        // One file
        Unreadable,
        Broken,
        NotAShard,
        FailedRun,
        DoesNotAddUp,
        // The files together
        Foreign,
        OtherCount,
        Repeated,
        Missing
    };

    Cause cause = Cause::NoFiles;
    QString path;
    QString otherPath; ///< the file that it clashes with
    Shard shard;
    FileError file;           ///< why it is unreadable or broken
    std::string text;         ///< the message of a failed run
    std::vector<int> missing; ///< in rising order

    /// Its kind in reports, which is never translated.
    const char* code() const { return cause == Cause::Unreadable ? file.code() : "INVALID_INPUT"; }
};

/// Adds up files that each hold the JSON output of one shard, in any order.
Result<CensusRecord, MergeError> mergeShardFiles(const QStringList& paths);

} // namespace cubewright
