#pragma once

#include <array>
#include <string_view>

namespace cubewright {

inline constexpr std::string_view deckFormatName = "cubewright-deck";
/// In the order of `Counting`.
inline constexpr std::array<std::string_view, 3> countingNames{"arrangements", "distinct", "distinct_mirror"};
/// In the order of `CardTheme`.
inline constexpr std::array<std::string_view, 2> themeNames{"colour", "low_ink"};
/// In the order of `BackPattern`.
inline constexpr std::array<std::string_view, 3> backNames{"cubes", "stripes", "plain"};

} // namespace cubewright
