#include "publish/exchange/import_note.h"

#include <array>

namespace cubewright {

const char* ImportNote::code() const {
    constexpr std::array codes{"same_shape",  "colours_left_out", "shape_left_out", "other_grid", "no_target",
                               "empty_piece", "piece_in_parts",   "colour_rule",    "hole_limit"};
    return kind > Kind::HoleLimit ? "limit_exceeded" : codes[static_cast<std::size_t>(kind)];
}

} // namespace cubewright
