#pragma once

#include "puzzle/packing/cover_matrix.h"

namespace cubewright {

/// Strikes out the live rows that clash with every option of some empty cube, such as a piece that walls in a corner.
/// Each would be found out again in countless nodes below, and would make the cubes that it covers look less scarce.
/// `options` has the live rows of each open item.
void strikeBlockedRows(const PlacementTable& table, const CoverMatrix& matrix, const Word* openItems,
                       const std::uint32_t* options, Word* live);

} // namespace cubewright
