#pragma once

#include "twisty/state/move.h"

#include <bit>
#include <cstdint>

namespace cubewright::twisty {

/// A set of moves, with a bit for each index. A loop over it goes up from the lowest.
struct MoveMask {
    std::uint32_t bits = 0;

    static constexpr MoveMask all() { return {(1U << moveCount) - 1}; }
    static constexpr MoveMask only(Move move) { return {1U << move.index}; }
    static constexpr MoveMask only(Face face) { return {7U << (3 * indexOf(face))}; }
    /// What may follow: another face, and opposite faces, which commute, in only one order.
    static constexpr MoveMask after(Move move) {
        const MoveMask others = all().without(only(move.face()));
        return move.face() < Face::D ? others : others.without(only(opposite(move.face())));
    }
    static MoveMask after(const Moves& moves) { return moves.empty() ? all() : after(moves.back()); }

    constexpr bool empty() const { return bits == 0; }
    constexpr bool contains(Move move) const { return ((bits >> move.index) & 1) != 0; }
    constexpr void addIf(bool condition, Move move) { bits |= static_cast<std::uint32_t>(condition) << move.index; }
    constexpr MoveMask without(MoveMask other) const { return {bits & ~other.bits}; }
    constexpr MoveMask operator&(MoveMask other) const { return {bits & other.bits}; }
    constexpr MoveMask operator|(MoveMask other) const { return {bits | other.bits}; }
    constexpr bool operator==(const MoveMask&) const = default;

    constexpr MoveMask begin() const { return *this; }
    static constexpr MoveMask end() { return {}; }
    constexpr Move operator*() const { return Move::at(std::countr_zero(bits)); }
    constexpr void operator++() { bits &= bits - 1; }
};

} // namespace cubewright::twisty
