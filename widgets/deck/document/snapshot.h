#pragma once

#include "deck/model/deck_index.h"

#include <memory>

namespace cubewright {

/// A deck together with the index that points into it.
struct IndexedDeck {
    explicit IndexedDeck(Deck value) : deck(std::move(value)), index(deck) {}
    IndexedDeck(const IndexedDeck&) = delete;
    IndexedDeck& operator=(const IndexedDeck&) = delete;

    const Deck deck;
    const DeckIndex index;
};

/// One state of a deck. It never changes, so pages, jobs and the undo stack share it without copies or locks.
using Snapshot = std::shared_ptr<const IndexedDeck>;

inline Snapshot snapshotOf(Deck deck) {
    return std::make_shared<const IndexedDeck>(std::move(deck));
}

} // namespace cubewright
