#pragma once

#include "deck/census/box_grid.h"
#include "deck/census/hands.h"
#include "puzzle/packing/position_memo.h"

#include <stop_token>

namespace cubewright {

/// A hand that fills a region, and in how many ways.
struct Filling {
    /// Stands for this many or more.
    static constexpr std::uint64_t countless = ~std::uint64_t{0};

    Hand hand = Hands::empty;
    std::uint64_t arrangements = 0;
};

/// Counts the arrangements of all choices of pieces at once, for targets of one size inside one box.
///
/// The fillings of a region follow from those of the regions that are left once its first cube is covered. They do not
/// depend on what was placed before, or on the target, so they are remembered from one target to the next.
class FillCounter {
public:
    FillCounter(const PieceChoices& choices, int cubes, Cell box, std::size_t mostBytes, std::stop_token stop);

    /// Valid until the next call. There is no answer after a stop, or if this target alone needs too much memory.
    std::optional<std::span<const Filling>> fillingsOf(const Cells& target);
    Supply supplyOf(Hand hand) const { return m_hands.supplyOf(hand); }

private:
    /// A stretch of `m_fillings`.
    struct Stretch {
        std::uint32_t first = 0;
        std::uint32_t size = 0;
    };
    /// A shape over a region's first cube, and the fillings of the rest.
    struct Branch {
        int shape;
        Stretch rest;
    };

    Stretch recall(Word* region, int cubes);
    Stretch count(Word* region, std::size_t firstCube, int cubes);
    Stretch sum(std::span<const Branch> branches);
    bool isFull() const;
    void forget();

    BoxGrid m_grid;
    Hands m_hands;
    int m_cubes;
    std::size_t m_mostBytes;
    std::stop_token m_stop;
    bool m_gaveUp = false;
    PositionMemo<Stretch> m_memo;
    std::size_t m_remembered = 0;
    std::vector<Filling> m_fillings;
    std::vector<Word> m_regions; ///< one for each depth of the search
    std::vector<Branch> m_branches;
    std::vector<std::uint64_t> m_sums; ///< for each hand; zero outside `sum`
};

} // namespace cubewright
