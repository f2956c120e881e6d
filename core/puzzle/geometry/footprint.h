#pragma once

#include "puzzle/geometry/cell.h"

#include <optional>
#include <stop_token>
#include <string>

namespace cubewright {

/// Squares on a card, as sorted cells with y = 0.
using Footprint = Cells;
/// A footprint as text: a row for each z, with '#' for a square and '.' for none.
using FootprintRows = std::vector<std::string>;

/// The room for a footprint, in squares. It may be used either way round.
struct Board {
    int width = 8;
    int depth = 4;

    bool holds(const Footprint& footprint) const;
    bool operator==(const Board&) const = default;
};

Footprint footprintFromRows(const FootprintRows& rows);
FootprintRows rowsOf(const Footprint& footprint);
/// The squares that have a cube somewhere above them.
Footprint shadowOf(const Cells& cells);
Cells extruded(const Footprint& footprint, int height);
/// The same for all footprints that turning and flipping make equal, and never deeper than wide.
Footprint canonicalFootprint(const Footprint& footprint);

/// Every edge-connected footprint of an area that the board holds, in canonical form, or nothing if listing them
/// takes more than `maxSteps` or is stopped.
std::optional<std::vector<Footprint>> allFootprints(int area, Board board, long maxSteps,
                                                    const std::stop_token& stop = {});

} // namespace cubewright
