#include "publish/print/card_size.h"

#include <algorithm>

namespace cubewright {
namespace {

SizeMm standardSizeFor(const Deck& deck, double cell, bool withTier) {
    const auto* size = standardCardSizes.begin();
    for (const Card& card : deck.cards) {
        if (card.tier.empty() == withTier)
            continue;
        const auto* holding =
            std::find_if(size, standardCardSizes.end(), [&](SizeMm other) { return layOutCard(card, cell, other); });
        size = holding == standardCardSizes.end() ? size : holding;
    }
    return *size;
}

} // namespace

std::vector<CardLayout> layOutCards(const Deck& deck, double cell) {
    return layOutCards(deck, cell, deck.print.card);
}

std::vector<CardLayout> layOutCards(const Deck& deck, double cell, std::optional<SizeMm> size) {
    const SizeMm withTier = size ? *size : standardSizeFor(deck, cell, true);
    const SizeMm withoutTier = size ? *size : standardSizeFor(deck, cell, false);
    std::vector<CardLayout> layouts;
    layouts.reserve(deck.cards.size());
    for (const Card& card : deck.cards) {
        std::optional<CardLayout> layout = layOutCard(card, cell, card.tier.empty() ? withoutTier : withTier);
        if (!layout)
            layout = layOutCard(card, cell, grownToFit(card, cell, size.value_or(standardCardSizes.back())));
        layouts.push_back(std::move(layout.value()));
    }
    return layouts;
}

} // namespace cubewright
