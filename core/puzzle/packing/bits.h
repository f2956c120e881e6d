#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

// Bit masks are runs of words, as few as the target or the list of placements needs.
// Bit i is bit i % 64 of word i / 64.

namespace cubewright {

using Word = std::uint64_t;
inline constexpr std::size_t wordBits = 64;

constexpr std::size_t wordsFor(std::size_t bits) {
    return (bits + wordBits - 1) / wordBits;
}

constexpr void flipBit(Word* mask, std::size_t bit) {
    mask[bit / wordBits] ^= Word{1} << (bit % wordBits);
}

constexpr bool hasBit(const Word* mask, std::size_t bit) {
    return ((mask[bit / wordBits] >> (bit % wordBits)) & 1) != 0;
}

/// Sets the first `bits` bits, and clears the rest of their last word.
constexpr void setFirstBits(Word* mask, std::size_t bits) {
    for (std::size_t word = 0; word < bits / wordBits; ++word)
        mask[word] = ~Word{0};
    if (bits % wordBits != 0)
        mask[bits / wordBits] = (Word{1} << (bits % wordBits)) - 1;
}

/// Visits, in rising order, each bit that both masks have.
template <typename Visit>
constexpr void forEachCommonBit(const Word* first, const Word* second, std::size_t words, Visit visit) {
    for (std::size_t word = 0; word < words; ++word) {
        for (Word rest = first[word] & second[word]; rest != 0; rest &= rest - 1)
            visit(word * wordBits + std::countr_zero(rest));
    }
}

template <typename Visit>
constexpr void forEachBit(const Word* mask, std::size_t words, Visit visit) {
    forEachCommonBit(mask, mask, words, visit);
}

} // namespace cubewright
