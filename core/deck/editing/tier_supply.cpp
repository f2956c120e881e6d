#include "deck/editing/tier_supply.h"

#include <algorithm>

namespace cubewright {

std::uint64_t tasksNeeded(const Deck& deck, const Tier& tier) {
    return static_cast<std::uint64_t>(tier.rounds) * deck.players * tier.tasks;
}

CensusInputs censusInputsOf(const Deck& deck, const Tier& tier) {
    CensusInputs inputs{.rules = {.pieces = tier.pieces,
                                  .area = tier.area,
                                  .height = tier.height,
                                  .board = tier.board,
                                  .solutions = tier.solutions,
                                  .counting = tier.counting,
                                  .footprints = tier.footprints}};
    for (const Piece& piece : deck.pieces) {
        if (const int copies = tier.copiesOf(piece); copies > 0)
            inputs.supply.emplace_back(piece.cells, copies);
    }
    return inputs;
}

TierVerdict verdictOn(const Deck& deck, const Tier& tier, const Census& census, bool isWhole) {
    // The dealer must find tasks of like effort that share one box of pieces, and so needs some to choose from.
    constexpr std::uint64_t roomToChoose = 3;
    const std::uint64_t needed = tasksNeeded(deck, tier);
    if (std::ranges::none_of(deck.pieces, [&](const Piece& piece) { return tier.copiesOf(piece) > 0; }))
        return TierVerdict::NoPieces;
    if (census.inBand >= roomToChoose * needed)
        return TierVerdict::Plenty;
    if (census.inBand >= needed)
        return TierVerdict::Tight;
    if (!isWhole)
        return TierVerdict::Undecided;
    if (census.footprints == 0)
        return TierVerdict::NoFootprints;
    if (census.tasks == 0)
        return TierVerdict::NothingFills;
    return census.tasks >= needed ? TierVerdict::OutsideBand : TierVerdict::TooFew;
}

} // namespace cubewright
