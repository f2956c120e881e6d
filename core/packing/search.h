#pragma once

#include "packing/cover_matrix.h"

#include <atomic>
#include <deque>

namespace cubewright {

/// One thread's walk through the tree of a puzzle's partial solutions. It always branches on the item with the
/// fewest options: an empty cube, or a shape of which exactly one more copy is due.
///
/// Threads share a tree without queues. Each walks the whole top of it, where it meets the same *units* (subtrees
/// with a small share of the whole) in the same order, and enters only those whose number it has drawn from a common
/// counter. So a thread can join at any time, and a search on one thread pays nothing for the others.
class Search {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        /// `solution` may leave out gaps. Returns whether to go on.
        virtual bool found(std::size_t unit, std::span<const PlacementId> solution) = 0;
        virtual void finished(std::size_t unit) = 0;
        /// Called about once a millisecond, with the share of the tree that lies behind. Returns whether to go on.
        virtual bool pulse(double share) = 0;
    };

    Search(const PlacementTable& table, const Supply& supplyWithGaps, const CoverMatrix& matrix,
           std::atomic<std::size_t>& nextUnit, Listener& listener);

    void run();
    std::uint64_t nodes() const { return m_nodes; }

private:
    /// A node's part of the whole tree, if all its siblings were as large. Inside a unit the width is zero.
    struct Slice {
        double start = 0;
        double width = 0;
    };

    void visit(const CoverMatrix& matrix, Word* live, Slice slice);
    void branch(const CoverMatrix& matrix, Word* live, std::size_t item, std::size_t options, Slice slice);
    void tryPlacement(const CoverMatrix& matrix, Word* live, PlacementId id, Slice slice);
    void reachEnd(Slice slice);
    void flipOpenItems(PlacementId id, Copies before, Copies after);
    bool entersNextUnit(double start);
    void leaveUnit();

    const PlacementTable& m_table;
    const CoverMatrix& m_wholeMatrix;
    std::atomic<std::size_t>& m_nextUnit;
    Listener& m_listener;

    Supply m_left;
    int m_piecesLeft = 0;
    int m_emptyCubes = 0;
    int m_cubesDue = 0; ///< the volume of what must still be placed
    std::vector<Word> m_openItems;
    std::vector<PlacementId> m_placed;

    std::vector<Word> m_liveStack;
    std::deque<CoverMatrix> m_condensed;
    std::size_t m_condensedInUse = 0;
    std::vector<std::uint32_t> m_options;

    std::size_t m_unitsMet = 0;
    std::size_t m_ownUnit = 0;
    double m_shareBehind = 0;
    std::uint64_t m_nodes = 0;
    std::size_t m_wordsSincePulse = 0;
    bool m_running = true;
};

} // namespace cubewright
