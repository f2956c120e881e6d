#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

// How the database and the export file spell sources and outcomes, in the order of their enums. Never change one.

namespace cubewright {

using StoredWords = std::array<std::string_view, 3>;

inline constexpr StoredWords sourceWords{"screen", "table", "computer"};
inline constexpr StoredWords outcomeWords{"solved", "time_up", "gave_up"};

template <typename Enum>
std::string_view wordFor(Enum value, const StoredWords& words) {
    return words[static_cast<std::size_t>(value)];
}

template <typename Enum>
std::optional<Enum> meaningOf(std::string_view word, const StoredWords& words) {
    const auto* found = std::ranges::find(words, word);
    return found == words.end() ? std::nullopt : std::optional(static_cast<Enum>(found - words.begin()));
}

} // namespace cubewright
