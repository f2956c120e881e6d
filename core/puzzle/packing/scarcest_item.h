#pragma once

#include "puzzle/packing/cover_matrix.h"

namespace cubewright {

struct Scarcest {
    std::uint32_t item = 0;
    std::uint32_t options = 0;  ///< its live rows; none means a dead end
    std::uint32_t liveRows = 0; ///< in the whole matrix
};

/// The first of the open items that has the fewest live rows; there must be an open item. Unless that is a dead
/// end, `options` gets the number for every open item. Searches spend most of their time here.
Scarcest scarcestItem(const CoverMatrix& matrix, const Word* live, std::span<const Word> openItems,
                      std::uint32_t* options);

} // namespace cubewright
