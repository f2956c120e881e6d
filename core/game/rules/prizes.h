#pragma once

#include "base/support/random.h"
#include "game/rules/play_task.h"

#include <array>

namespace cubewright {

enum class Gem : std::uint8_t { Ruby, Sapphire, Emerald, Amber };
enum class PrizeMode : std::uint8_t { Infinite, Finite, Classic };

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

/// What a seat has won, in a round or in a game.
struct Winnings {
    Gems gems;
    int bonus = 0;

    int points() const { return gems.points() + bonus; }
    Winnings& operator+=(const Winnings& other);
    bool operator==(const Winnings&) const = default;
};

/// For each seat the time that it took, if it finished.
using FinishTimes = std::vector<std::optional<Millis>>;

int timeBonus(Millis taken, Millis clock);
/// From 1, and 0 for a seat that did not finish. Equal times share a place, and the next place is skipped.
std::vector<int> placesOf(const FinishTimes& times);
/// Takes the gems out of the bag, unless the mode is Infinite.
std::vector<Winnings> prizesOf(PrizeMode mode, const FinishTimes& times, Millis clock, Gems& bag, Random& random);
/// For Classic's second clock: whoever is first draws one gem.
std::vector<Winnings> secondClockPrizes(const FinishTimes& times, Gems& bag, Random& random);
/// From 1: by points, and then by gems. Seats that are equal in both share a rank.
std::vector<int> ranksOf(const std::vector<Winnings>& scores);

} // namespace cubewright
