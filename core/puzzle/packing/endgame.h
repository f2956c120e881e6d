#pragma once

#include "puzzle/packing/cover_matrix.h"
#include "puzzle/packing/row_filter.h"

#include <array>

namespace cubewright {

/// The lower part of a search, where nearly all of its nodes are.
///
/// Once few cubes and shapes are left, a placement fits in one word: its items in the low bits, and its number in the
/// high ones. Each node then keeps a plain list of the placements that still fit, which vector instructions filter and
/// tally several at a time.
class Endgame {
public:
    /// The search above.
    class Host {
    public:
        virtual ~Host() = default;
        /// These return whether to go on.
        virtual bool foundBelow(std::span<const PlacementId> placed) = 0;
        /// Called whenever the countdown of nodes has reached zero; it sets the next.
        virtual bool pulse() = 0;
    };

    static constexpr std::size_t mostItems = 54;
    static constexpr std::size_t mostRows = std::size_t{1} << (wordBits - mostItems);

    Endgame(const PlacementTable& table, Host& host, std::uint64_t& nodesToPulse);

    /// Whether the empty cubes and the shapes are few enough, and no piece or gap is left to choice.
    static bool suits(int emptyCubes, const Supply& left, std::size_t liveRows);
    /// Searches below a node that suits, by branching on `item` first.
    void run(const CoverMatrix& matrix, const Word* live, const Word* openItems, const Supply& left, std::size_t item);

private:
    RowFilter::Request numberItems(const Word* openItems, const Supply& left);
    Word rowOf(PlacementId id);
    bool branch(Word* rows, Narrowed list, Word due, Word branchable, std::size_t depth);
    bool report(std::size_t depth);

    const PlacementTable& m_table;
    Host& m_host;
    std::uint64_t& m_nodesToPulse;
    const RowFilter m_filter;

    Word m_cubeItems = 0;
    std::array<int, mostItems> m_copies{}; ///< for the item of each shape
    std::array<Word, mostItems> m_placedRows{};
    std::vector<PlacementId> m_placements; ///< for each row's number
    std::vector<Word> m_bitOfCube;
    std::vector<Word> m_bitOfShape;
    std::vector<Word> m_lists; ///< the rows and options of each depth, back to back
};

} // namespace cubewright
