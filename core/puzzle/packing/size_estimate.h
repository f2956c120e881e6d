#pragma once

#include "puzzle/packing/search.h"

namespace cubewright {

/// How far a long search has come. Its position in the tree would mislead, as subtrees differ by orders of magnitude.
/// So a small part of its time goes into random dives, each of which gives an unbiased guess at the tree's size
/// (Knuth, 1975). Those that end beyond the search's position tell how many nodes are left.
class SizeEstimate {
public:
    SizeEstimate(const PlacementTable& table, const Supply& supplyWithGaps, const CoverMatrix& matrix);

    /// Call it at each pulse, with the nodes of all threads.
    double shareDone(double position, std::uint64_t nodes);

private:
    Search m_diver;
    Random m_random{0};
    std::vector<Search::Dive> m_dives;
    std::uint64_t m_nodesAtNextUpdate = 0;
    double m_nodesLeft = 0;
};

} // namespace cubewright
