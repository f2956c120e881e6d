#pragma once

#include <array>
#include <cstdint>

namespace cubewright {

// The numbers that the game on screen and the printed rules share.

inline constexpr int roundsInGame = 9;

enum class Gem : std::uint8_t { Ruby, Sapphire, Emerald, Amber };

inline constexpr std::array allGems{Gem::Ruby, Gem::Sapphire, Gem::Emerald, Gem::Amber};

constexpr int pointsOf(Gem gem) {
    return 4 - static_cast<int>(gem);
}

/// So many of each gem.
struct Gems {
    std::array<int, allGems.size()> counts{};

    int& operator[](Gem gem) { return counts[static_cast<std::size_t>(gem)]; }
    int operator[](Gem gem) const { return counts[static_cast<std::size_t>(gem)]; }
    int count() const;
    int points() const;
    bool operator==(const Gems&) const = default;
};

inline constexpr Gems fullBag{{12, 12, 16, 18}};

} // namespace cubewright
