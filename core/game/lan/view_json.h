#pragma once

#include "deck/storage/fields.h"
#include "game/rules/game_view.h"

namespace cubewright::lan {

Json jsonOf(const Cells& cells);
Cells cellsIn(const Value& value);

/// A JSON merge patch (RFC 7386). Seats and placed pieces are members of objects, so it holds only those that differ.
Json differences(const GameView& before, const GameView& after);
/// Throws a FileError unless the result is a view that is safe to show.
GameView patched(const GameView& before, const Json& differences);

} // namespace cubewright::lan
