#include "puzzle/packing/blocked_rows.h"

namespace cubewright {

void strikeBlockedRows(const PlacementTable& table, const CoverMatrix& matrix, const Word* openItems,
                       const std::uint32_t* options, Word* live) {
    // Hardly any row clashes with more options than these.
    constexpr std::uint32_t mostOptions = 64;
    const std::size_t words = matrix.words();
    std::vector<Word> blocked(words);
    std::vector<Word> spared(words);
    for (std::size_t cube = 0; cube < table.cells().size(); ++cube) {
        if (!hasBit(openItems, cube) || options[cube] > mostOptions)
            continue;
        const Word* const column = matrix.column(cube);
        for (std::size_t word = 0; word < words; ++word)
            blocked[word] = live[word] & ~column[word];
        Word anyBlocked = 1;
        forEachCommonBit(column, live, words, [&](std::size_t row) {
            if (anyBlocked == 0)
                return;
            matrix.liveAfter(matrix.placement(row), false, blocked.data(), spared.data());
            anyBlocked = 0;
            for (std::size_t word = 0; word < words; ++word)
                anyBlocked |= blocked[word] &= ~spared[word];
        });
        for (std::size_t word = 0; word < words; ++word)
            live[word] &= ~blocked[word];
    }
}

} // namespace cubewright
