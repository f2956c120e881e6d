#include "deck/document/deck_change.h"

#include "deck/storage/deck_file.h"

#include <algorithm>

namespace cubewright {

DeckChange::DeckChange(const Deck& from, const Deck& to) : m_to(withoutCards(to)) {
    const auto [oldStart, newStart] = std::ranges::mismatch(from.cards, to.cards);
    const auto newEnd = std::mismatch(from.cards.rbegin(), std::make_reverse_iterator(oldStart), to.cards.rbegin(),
                                      std::make_reverse_iterator(newStart))
                            .second.base();
    m_to.cards.assign(newStart, newEnd);
    m_sameAtStart = newStart - to.cards.begin();
    m_sameAtEnd = to.cards.end() - newEnd;
}

Deck DeckChange::appliedTo(const Deck& from) const {
    Deck deck = m_to;
    deck.cards.insert(deck.cards.begin(), from.cards.begin(), from.cards.begin() + m_sameAtStart);
    deck.cards.insert(deck.cards.end(), from.cards.end() - m_sameAtEnd, from.cards.end());
    return deck;
}

} // namespace cubewright
