#pragma once

#include "deck/census/census.h"

// Whether a tier holds the tasks that its cards need.

namespace cubewright {

std::uint64_t tasksNeeded(const Deck& deck, const Tier& tier);

/// All that decides a tier's census. While this stays equal, there is no need to count again.
struct CensusInputs {
    std::vector<std::pair<Cells, int>> supply; ///< each piece that may be used, with its copies
    Tier rules;

    bool operator==(const CensusInputs&) const = default;
};

CensusInputs censusInputsOf(const Deck& deck, const Tier& tier);

enum class TierVerdict : std::uint8_t {
    Undecided, ///< too few so far, but the census is not whole
    Plenty,
    Tight, ///< enough, but fairness, stock and effort may well leave too few
    NoPieces,
    NoFootprints,
    NothingFills,
    OutsideBand, ///< too few, though a wider band of solutions would have enough
    TooFew
};

TierVerdict verdictOn(const Deck& deck, const Tier& tier, const Census& census, bool isWhole);

} // namespace cubewright
