#pragma once

#include <array>
#include <string_view>

namespace cubewright {

inline constexpr std::string_view deckFormatName = "cubewright-deck";
/// In the order of `Counting`.
inline constexpr std::array<std::string_view, 3> countingNames{"arrangements", "distinct", "distinct_mirror"};

} // namespace cubewright
