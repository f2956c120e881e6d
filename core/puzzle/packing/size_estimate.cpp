#include "puzzle/packing/size_estimate.h"

namespace cubewright {

SizeEstimate::SizeEstimate(const PlacementTable& table, const Supply& supplyWithGaps, const CoverMatrix& matrix)
    : m_diver(table, supplyWithGaps, matrix) {}

double SizeEstimate::shareDone(double position, std::uint64_t nodes) {
    constexpr std::size_t mostDives = 4096;
    // A dive's nodes are those near the root, which cost far more than most.
    constexpr std::uint64_t searchedForEachDived = 256;
    if (nodes >= m_nodesAtNextUpdate) {
        if (m_dives.size() < mostDives)
            m_dives.push_back(m_diver.dive(m_random));
        m_nodesAtNextUpdate = nodes + searchedForEachDived * (1 + m_dives.back().nodesSeen);
        m_nodesLeft = 0;
        for (const Search::Dive& dive : m_dives)
            m_nodesLeft += dive.position >= position ? dive.wholeNodes / static_cast<double>(m_dives.size()) : 0;
    }
    // Beyond the last dive, only the position is known.
    return m_nodesLeft > 0 ? static_cast<double>(nodes) / (static_cast<double>(nodes) + m_nodesLeft) : position;
}

} // namespace cubewright
