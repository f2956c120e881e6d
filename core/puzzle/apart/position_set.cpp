#include "puzzle/apart/position_set.h"

#include "base/support/random.h"

#include <algorithm>

namespace cubewright {

void PositionSet::reset(std::size_t pieces) {
    constexpr std::size_t firstSlots = 32;
    m_pieces = pieces;
    m_corners.clear();
    m_slots.assign(firstSlots, 0);
}

bool PositionSet::insert(std::span<const Cell> position) {
    std::uint32_t& slot = slotFor(position);
    if (slot != 0)
        return false;
    m_corners.insert(m_corners.end(), position.begin(), position.end());
    slot = static_cast<std::uint32_t>(size());
    if (2 * size() > m_slots.size()) {
        m_slots.assign(2 * m_slots.size(), 0);
        for (std::uint32_t number = 0; number < size(); ++number)
            slotFor((*this)[number]) = number + 1;
    }
    return true;
}

std::uint32_t& PositionSet::slotFor(std::span<const Cell> position) {
    std::uint64_t hash = 0;
    for (const Cell corner : position)
        hash = hash * 0x9e3779b97f4a7c15 +
               static_cast<std::uint64_t>((std::int64_t{corner.x} * 4099 + corner.y) * 4099 + corner.z);
    for (std::size_t place = Random::mix(hash);; ++place) {
        std::uint32_t& slot = m_slots[place & (m_slots.size() - 1)];
        if (slot == 0 || std::ranges::equal((*this)[slot - 1], position))
            return slot;
    }
}

} // namespace cubewright
