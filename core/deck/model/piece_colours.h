#pragma once

#include <array>
#include <string_view>

namespace cubewright {

/// For new pieces, and in turn for the pieces that have no colour of their own.
inline constexpr std::array<std::string_view, 12> pieceColours{"#d62728", "#1f6fd0", "#2ca02c", "#f2c500",
                                                               "#8e44ad", "#ff7f0e", "#17becf", "#8c564b",
                                                               "#e377c2", "#9acd32", "#5b6b8c", "#0f8b7d"};

constexpr std::string_view colourByPlace(std::size_t pieceNumber) {
    return pieceColours[pieceNumber % pieceColours.size()];
}

} // namespace cubewright
