#include "deck/generator/footprint_source.h"

#include <algorithm>

namespace cubewright {
namespace {

constexpr int repeatsBeforeListing = 40;
constexpr long stepsForListing = 12'000'000;

} // namespace

FootprintSource::FootprintSource(const Tier& tier, const std::vector<int>& areas, std::uint64_t seed)
    : m_board{std::max(tier.board.width, tier.board.depth), std::min(tier.board.width, tier.board.depth)},
      m_random(seed) {
    if (tier.footprints.empty()) {
        m_growing = areas;
        return;
    }
    // A designer's footprints keep the way round that they were drawn.
    for (const FootprintRows& rows : tier.footprints) {
        Footprint footprint = normalised(footprintFromRows(rows));
        if (std::ranges::count(areas, std::ssize(footprint)) > 0 && m_board.holds(footprint) &&
            m_seen.insert(canonicalFootprint(footprint)).second)
            m_waiting.push_back(std::move(footprint));
    }
    m_random.shuffle(m_waiting);
}

std::optional<Footprint> FootprintSource::next(const std::stop_token& stop) {
    while (!m_growing.empty()) {
        const std::size_t turn = m_random.below(m_growing.size() + (m_waiting.empty() ? 0 : 1));
        if (turn == m_growing.size())
            break;
        const int area = m_growing[turn];
        if (Footprint grown = canonicalFootprint(grow(area)); m_seen.insert(grown).second) {
            m_repeatsInARow[area] = 0;
            return grown;
        }
        if (++m_repeatsInARow[area] == repeatsBeforeListing) {
            m_missesSome = !list(area, stop) || m_missesSome;
            std::erase(m_growing, area);
        }
    }
    if (m_waiting.empty())
        return std::nullopt;
    Footprint footprint = std::move(m_waiting.back());
    m_waiting.pop_back();
    return footprint;
}

void FootprintSource::listTheRest(const std::stop_token& stop) {
    std::erase_if(m_growing, [&](int area) { return list(area, stop); });
}

/// A square beside several taken ones is offered once for each, and so is the likelier.
Footprint FootprintSource::grow(int area) {
    std::set<Cell> taken;
    Cells offered{Cell{}};
    Bounds box{{}, {}};
    while (std::ssize(taken) < area) {
        std::swap(offered[m_random.below(offered.size())], offered.back());
        const Cell square = offered.back();
        offered.pop_back();
        const Bounds larger = boundsOf({box.low, box.high, square});
        if (larger.size().x > m_board.width || larger.size().z > m_board.depth || !taken.insert(square).second)
            continue;
        box = larger;
        for (const Cell step : faceSteps) {
            if (step.y == 0)
                offered.push_back(square + step);
        }
    }
    return {taken.begin(), taken.end()};
}

bool FootprintSource::list(int area, const std::stop_token& stop) {
    // Larger areas are no easier to list, short of a nearly full board, where growing finds them all the same.
    const bool isHopeless =
        !m_tooManyToList.empty() && *m_tooManyToList.begin() <= area && m_repeatsInARow[area] < repeatsBeforeListing;
    const auto all = isHopeless ? std::nullopt : allFootprints(area, m_board, stepsForListing, stop);
    if (!all) {
        m_tooManyToList.insert(area);
        return false;
    }
    std::ranges::copy_if(*all, std::back_inserter(m_waiting),
                         [this](const Footprint& footprint) { return !m_seen.contains(footprint); });
    m_random.shuffle(m_waiting);
    return true;
}

bool hasFootprintOfArea(const Tier& tier, int area) {
    if (tier.footprints.empty())
        return area <= tier.board.width * tier.board.depth;
    return std::ranges::any_of(tier.footprints, [&](const FootprintRows& rows) {
        const Footprint footprint = footprintFromRows(rows);
        return std::ssize(footprint) == area && tier.board.holds(footprint);
    });
}

} // namespace cubewright
