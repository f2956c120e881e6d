#pragma once

#include "deck/model/deck.h"

namespace cubewright {

/// What turns one deck into another. It leaves out the cards that the two begin and end with, so that a long history
/// of small edits to a large deck stays small.
class DeckChange {
public:
    DeckChange() = default;
    DeckChange(const Deck& from, const Deck& to);

    Deck appliedTo(const Deck& from) const;

private:
    Deck m_to; ///< with only the cards that differ
    std::ptrdiff_t m_sameAtStart = 0;
    std::ptrdiff_t m_sameAtEnd = 0;
};

} // namespace cubewright
