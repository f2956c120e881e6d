#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The 3x3x3 cube. x points to the right face, y to the top face and z to the front face.
namespace cubewright::twisty {

/// Also a colour: that of the face's centre.
enum class Face : std::uint8_t { U, R, F, D, L, B };

constexpr int faceCount = 6;
constexpr int moveCount = 18;
inline constexpr std::array<Face, faceCount> allFaces{Face::U, Face::R, Face::F, Face::D, Face::L, Face::B};
constexpr std::string_view faceLetters = "URFDLB";

constexpr std::size_t indexOf(Face face) {
    return static_cast<std::size_t>(face);
}
constexpr char letterOf(Face face) {
    return faceLetters[indexOf(face)];
}
constexpr Face opposite(Face face) {
    return allFaces[(indexOf(face) + 3) % faceCount];
}
/// Takes a capital letter only.
constexpr std::optional<Face> faceOf(char letter) {
    const std::size_t index = faceLetters.find(letter);
    return index == std::string_view::npos ? std::nullopt : std::optional(allFaces[index]);
}

/// One of the 18 face turns: U, U2, U', R, R2, R', F, ...
struct Move {
    std::uint8_t index = 0; ///< face * 3 + quarter turns - 1

    static constexpr Move at(int index) { return {static_cast<std::uint8_t>(index)}; }
    /// Clockwise by 1, 2 or 3 quarter turns.
    static constexpr Move of(Face face, int quarters) { return at((static_cast<int>(face) * 3) + quarters - 1); }

    constexpr Face face() const { return static_cast<Face>(index / 3); }
    constexpr int quarters() const { return (index % 3) + 1; }
    constexpr Move inverse() const { return of(face(), 4 - quarters()); }
    constexpr bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

/// The faces that may be turned.
struct FaceSet {
    std::uint8_t bits = 0b111111; ///< a bit for each face, U the lowest

    constexpr bool contains(Face face) const { return ((bits >> indexOf(face)) & 1) != 0; }
    constexpr bool isAll() const { return *this == FaceSet(); }
    constexpr FaceSet with(Face face) const { return {static_cast<std::uint8_t>(bits | (1U << indexOf(face)))}; }
    constexpr bool operator==(const FaceSet&) const = default;
};

Moves inverse(std::span<const Move> moves);
/// Merges and cancels turns of one face, also across turns of the opposite face.
Moves simplify(std::span<const Move> moves);

/// "R", "R2" or "R'".
std::string format(Move move);
/// With a space between moves.
std::string format(std::span<const Move> moves);
/// "UR", in the order of the faces.
std::string format(FaceSet faces);

} // namespace cubewright::twisty
