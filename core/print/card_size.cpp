#include "print/card_size.h"

#include <algorithm>

namespace cubewright {
namespace {

/// Four, two and one to a sheet, on A4 and on Letter alike.
constexpr std::array<SizeMm, 3> standardSizes{{{128, 94}, {188, 128}, {256, 188}}};

SizeMm standardSizeFor(const Deck& deck, double cell, bool withTier) {
    const auto* size = standardSizes.begin();
    for (const Card& card : deck.cards) {
        if (card.tier.empty() == withTier)
            continue;
        const auto* holding =
            std::find_if(size, standardSizes.end(), [&](SizeMm other) { return layOutCard(card, cell, other); });
        size = holding == standardSizes.end() ? size : holding;
    }
    return *size;
}

} // namespace

std::vector<CardLayout> layOutCards(const Deck& deck, double cell) {
    const SizeMm withTier = deck.print.card ? *deck.print.card : standardSizeFor(deck, cell, true);
    const SizeMm withoutTier = deck.print.card ? *deck.print.card : standardSizeFor(deck, cell, false);
    std::vector<CardLayout> layouts;
    layouts.reserve(deck.cards.size());
    for (const Card& card : deck.cards) {
        std::optional<CardLayout> layout = layOutCard(card, cell, card.tier.empty() ? withoutTier : withTier);
        if (!layout)
            layout = layOutCard(card, cell, grownToFit(card, cell, deck.print.card.value_or(standardSizes.back())));
        layouts.push_back(std::move(layout.value()));
    }
    return layouts;
}

} // namespace cubewright
