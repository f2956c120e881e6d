#pragma once

#include "deck/storage/field_table.h"

namespace cubewright {

// Every field of a deck file stands once, in these tables. The reader, the writer and undo go by them, and a test holds
// docs/deck.schema.json against them.

const FieldTable<Deck>& deckFields();
const FieldTable<PrintSettings>& printFields();
const FieldTable<Piece>& pieceFields();
const FieldTable<Tier>& tierFields();
const FieldTable<Card>& cardFields();
const FieldTable<Task>& taskFields();

} // namespace cubewright
