#pragma once

#include "deck/model/deck.h"

#include <QString>

namespace cubewright::testing {

/// The path of a file in `tests/data`.
QString dataPath(const char* name);
/// These two end the test program if the deck cannot be read.
Deck dataDeck(const char* name);
Deck builtInDeck(const char* name);

} // namespace cubewright::testing
