#include "puzzle/packing/scarcest_item.h"

#include <algorithm>

namespace cubewright {
namespace {

/// `Words` is the length of a column where that is short enough to unroll, and else 0.
template <std::size_t Words>
[[gnu::always_inline]] inline Scarcest scan(const CoverMatrix& matrix, const Word* live, std::span<const Word> open,
                                            std::uint32_t* options) {
    const std::size_t words = Words != 0 ? Words : matrix.words();
    const Word* columns = matrix.column(0);
    // The options in the high half and the item in the low one: a minimum without a branch to mispredict.
    std::uint64_t best = ~std::uint64_t{0};
    for (std::size_t block = 0; block < open.size(); ++block) {
        for (Word rest = open[block]; rest != 0; rest &= rest - 1) {
            const std::size_t item = block * wordBits + std::countr_zero(rest);
            std::uint64_t count = 0;
            for (std::size_t word = 0; word < words; ++word)
                count += std::popcount(columns[item * words + word] & live[word]);
            if (count == 0)
                return {};
            options[item] = static_cast<std::uint32_t>(count);
            best = std::min(best, count << 32 | item);
        }
    }
    std::uint32_t liveRows = 0;
    for (std::size_t word = 0; word < words; ++word)
        liveRows += std::popcount(live[word]);
    return {static_cast<std::uint32_t>(best), static_cast<std::uint32_t>(best >> 32), liveRows};
}

[[gnu::always_inline]] inline Scarcest scanAnyLength(const CoverMatrix& matrix, const Word* live,
                                                     std::span<const Word> open, std::uint32_t* options) {
    switch (matrix.words()) {
    case 2:
        return scan<2>(matrix, live, open, options);
    case 4:
        return scan<4>(matrix, live, open, options);
    case 6:
        return scan<6>(matrix, live, open, options);
    case 8:
        return scan<8>(matrix, live, open, options);
    default:
        return scan<0>(matrix, live, open, options);
    }
}

#if defined(__x86_64__)
// The first x86-64 processors lack POPCNT, so the same code is compiled twice and chosen when the program runs.
[[gnu::target("popcnt")]] Scarcest scanWithPopcnt(const CoverMatrix& matrix, const Word* live,
                                                  std::span<const Word> open, std::uint32_t* options) {
    return scanAnyLength(matrix, live, open, options);
}
#endif

[[gnu::noinline]] Scarcest scanPlainly(const CoverMatrix& matrix, const Word* live, std::span<const Word> open,
                                       std::uint32_t* options) {
    return scanAnyLength(matrix, live, open, options);
}

} // namespace

Scarcest scarcestItem(const CoverMatrix& matrix, const Word* live, std::span<const Word> openItems,
                      std::uint32_t* options) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("popcnt"))
        return scanWithPopcnt(matrix, live, openItems, options);
#endif
    return scanPlainly(matrix, live, openItems, options);
}

} // namespace cubewright
