#pragma once

#include "base/controls/note.h"
#include "deck/tiers/tier_counts.h"

namespace cubewright {

/// What the page says of a tier's count.
struct CountWords {
    Standing standing = Standing::Neutral;
    QString verdict; ///< a word or two
    QString advice;  ///< the verdict in full, with what to do
    QString holds;
    QString needs;
};

CountWords wordsOnCount(const Deck& deck, const Tier& tier, const TierCount& count);
/// One of the count's figures, marked if it is only a lower bound.
QString countedFigure(std::uint64_t number, const TierCount& count);

} // namespace cubewright
