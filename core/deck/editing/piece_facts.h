#pragma once

#include "deck/model/deck_index.h"

namespace cubewright {

/// What a designer is told about a piece while drawing it. Other pieces are named by their place in the deck.
struct PieceFacts {
    int parts = 1;
    Cells loose; ///< the cubes outside its largest part
    /// The rest is known only of a piece that is no draft.
    int orientations = 0;
    bool isChiral = false;
    std::vector<std::size_t> sameShape;
    std::vector<std::size_t> twins;
};

PieceFacts factsOf(const DeckIndex& index, std::size_t piece);

struct PieceUse {
    std::vector<std::size_t> cards; ///< with a task that needs the piece or has it spare
    int tasks = 0;                  ///< that need it
    int wholeCards = 0;             ///< whose tasks all need it
};

PieceUse useOf(const Deck& deck, std::size_t piece);

} // namespace cubewright
