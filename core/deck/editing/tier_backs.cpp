#include "deck/editing/tier_backs.h"

#include <algorithm>

namespace cubewright {

const Tier* otherSideOf(const Deck& deck, std::size_t tier) {
    const Tier& own = deck.tiers[tier];
    const auto other = std::ranges::find_if(
        deck.tiers, [&own](const Tier& one) { return &one != &own && (one.id == own.back || one.back == own.id); });
    return other == deck.tiers.end() ? nullptr : &*other;
}

void setOtherSide(Deck& deck, std::size_t tier, const std::string& other) {
    const auto isEither = [&](const std::string& id) { return id == deck.tiers[tier].id || id == other; };
    for (Tier& one : deck.tiers) {
        if (isEither(one.id) || isEither(one.back))
            one.back.clear();
    }
    deck.tiers[tier].back = other;
}

} // namespace cubewright
