#pragma once

#include <cstdint>

namespace cubewright {

enum class Theme : std::uint8_t { Desktop, Light, Dark };

/// Recolours the whole application, and remembers the choice.
void chooseTheme(Theme theme);
Theme chosenTheme();

} // namespace cubewright
